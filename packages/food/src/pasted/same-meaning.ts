import { BRAND, VARIETY } from './proper-names.ts';

/** In order: each rewrites a key, so that two ways of saying one thing become the same words. */
export const SAME_MEANING: [RegExp, string][] = [
  [BRAND, ''],
  [VARIETY, ''],
  [/\b(frank red ?hot|tabasco|cholula)( hot)?( sauce)?\b/g, 'hot sauce'],
  [/\b(lg|lge|xl)\b/g, 'large'],
  [/\b(med|md)\b/g, 'medium'],
  [/\b(sm|sml)\b/g, 'small'],
  [/\bap(?= flour)/g, 'plain'],
  [/\bgf\b/g, 'glutenfree'],
  [/\b(veg|veggie)(?= (oil|broth|stock))/g, 'vegetable'],
  [/\bparm\b/g, 'parmesan'],
  [/\b(no salt( added)?|(low|lower|reduced|less) (sodium|salt)|unsalted|salt free)\b/g, 'unsalted'],
  [/\bpart skim\b/g, 'partskim'],
  [/\b(non ?fat|fat free|skimmed|skim)\b/g, 'nonfat'],
  [/\breduced fat(?= milk)/g, 'twopercent'],
  [/\b(low ?fat|reduced fat)\b/g, 'lowfat'],
  [/\b(whole ?wheat|whole ?grain|wholemeal)\b/g, 'wholewheat'],
  [/\bgluten free\b/g, 'glutenfree'],
  [/\b(can|tin|tinned|jarred)\b/g, 'canned'],
  [/\bdry\b/g, 'dried'],
  [/\bstock\b/g, 'broth'],
  [
    /\b(full fat|free range|grass fed|pasture raised|wild caught|store bought|day old|low moisture|semi ?sweet|cold pressed|stone ground|vine ripened)\b/g,
    'regular',
  ],
  [/\b(non ?stick )?(cooking )?spray\b/g, 'oil'],
  [/\brotisserie\b/g, 'cooked'],
  [/(?<=\b(lemon|lime|orange) )(peel|rind)\b/g, 'zest'],
  // Words that only repeat what the name beside them says.
  [
    /\bsalad (?=dressing)|(?<=zucchini) squash|(?<=pita) pocket|(?<=wholewheat) flour(?= tortilla)/g,
    '',
  ],
  [
    /\bwhite (?=sesame)|\bsweet (?=(smoked )?paprika)|\bpasta (cooking )?(?=water)|\bgarden (?=pea)/g,
    '',
  ],
  [/\b(street )?taco (size |sized )?(?=(corn |flour )?tortilla)/g, ''],
  [/(?<=\b(walnut|pecan|pistachio|hazelnut)) nut\b/g, ''],
  // Clipped and British names.
  [/\b(yukon gold|russet|fingerling)\b(?! potato)/g, '$1 potato'],
  [/\b(granny smith)\b(?! apple)/g, '$1 apple'],
  [/\b(single|light) cream\b(?! cheese)/g, 'half and half'],
  [/(?<=cheese|feta|cotija) crumble\b/g, ''],
  [/\b(beef|pork|lamb|turkey|chicken) mince\b/g, 'ground $1'],
  [/\bslivered\b/g, 'sliced'],
  [/\bbicarb(onate of soda)?\b/g, 'baking soda'],
  [/\bcornflour\b/g, 'cornstarch'],
  [/\b(caster|superfine)\b/g, 'granulated'],
  [/\bunbleached\b/g, 'plain'],
];
