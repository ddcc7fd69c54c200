import { numericQuantity } from 'numeric-quantity';

/** "3.49", "$3.49", "3,49", "1,000", "1 1/2" or "½". Anything else is nothing. */
export function readTypedNumber(text: string) {
  const bare = text.replace(/^\s*\$|\$\s*$/, '').trim();
  const hasThousands = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare);
  const plain = hasThousands ? bare.replaceAll(',', '') : bare.replace(',', '.');
  if (plain.includes(',')) return undefined;
  const number = numericQuantity(plain.replace(/(\d)\.$/, '$1'));
  return Number.isFinite(number) && number >= 0 ? number : undefined;
}

/** Dollars, or "99¢". A shelf's "2/5" is an offer, not 40 cents, so it is refused. */
export function readTypedPrice(text: string) {
  if (text.includes('/')) return undefined;
  const [, cents] = /^\s*(\d+)\s*[¢c]\s*$/.exec(text) ?? [];
  const dollars = cents ? Number(cents) / 100 : readTypedNumber(text);
  return dollars === undefined ? undefined : Math.round(dollars * 100) / 100;
}

export const PRICE_HINT = 'Enter a price such as 3.49';
