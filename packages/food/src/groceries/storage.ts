import type { Ingredient } from '../catalogue/catalogue.ts';
import { dayOfTrip, type Purchase } from './purchases.ts';

/** A meal takes this much of an ingredient on the day that it is cooked. */
export interface Use {
  mealId: string;
  day: number;
  grams: number;
}

/** Food that comes home together: the pantry's, or one trip's packages. */
interface Lot {
  trip: number;
  packageGrams: number;
  grams: number;
  usedGrams: number;
  openedOn: number;
}

export interface FrozenUse extends Use {
  /** The trip whose food goes into the freezer. */
  trip: number;
  /** 'opened' when only what is left of an opened package is frozen. */
  when: 'bought' | 'opened';
}

const NOISE_GRAMS = 0.005;

/** The uses of a freezable food that fall past its shelf life. `uses` are in order of day. */
export function findFrozenUses(
  { shelfLife, section }: Ingredient,
  uses: readonly Use[],
  purchases: readonly Purchase[],
  pantryGrams: number,
): FrozenUse[] {
  if (!shelfLife.freezable || section === 'Frozen') return [];
  const lots = [
    { trip: 1, packageGrams: pantryGrams, grams: pantryGrams },
    ...purchases.map(({ trip, size, packages }) => ({
      trip,
      packageGrams: size.edibleGrams,
      grams: size.edibleGrams * packages,
    })),
  ].map((lot): Lot => ({ ...lot, usedGrams: 0, openedOn: 0 }));

  return uses.flatMap((use) => {
    let frozen: FrozenUse | undefined;
    let need = use.grams;
    for (const lot of lots) {
      const taken = Math.min(need, lot.grams - lot.usedGrams);
      if (taken < NOISE_GRAMS) continue;
      const opened = Math.ceil((lot.usedGrams - NOISE_GRAMS) / lot.packageGrams);
      const openGrams = opened * lot.packageGrams - lot.usedGrams;
      if (use.day > dayOfTrip(lot.trip) + shelfLife.unopenedDays) {
        frozen ??= { ...use, trip: lot.trip, when: 'bought' };
      } else if (openGrams > NOISE_GRAMS && use.day > lot.openedOn + shelfLife.openedDays) {
        frozen ??= { ...use, trip: lot.trip, when: 'opened' };
      }
      if (taken > openGrams + NOISE_GRAMS) lot.openedOn = use.day;
      lot.usedGrams += taken;
      need -= taken;
    }
    return frozen ?? [];
  });
}

export function freezeAdvice(frozen: readonly FrozenUse[]): string | null {
  if (frozen.length === 0) return null;
  const days = [...new Set(frozen.map(({ day }) => day + 1))];
  const list = new Intl.ListFormat('en-US').format(days.map(String));
  const share = `what you need for ${days.length > 1 ? 'days' : 'day'} ${list}`;
  return frozen.some(({ when }) => when === 'bought')
    ? `Freeze ${share}.`
    : `Once opened, freeze ${share}.`;
}
