const KEPT_IN_CAPITALS = /^(H-E-B|HEB|IGA|KTA|BJ|CVS|ABC|ALDI|LA|US|USA|II|III|NE|NW|SE|SW|PO)$/;
const COMPANY_SUFFIX = /[\s,]+(inc|llc|corp|corporation|ltd)\.?$/i;
const STORE_NUMBER = /(\s+(store|no\.?))?(\s*#\s*|\s+)(T-?)?\d+$/i;

const oneSpaced = (text: string) => text.trim().replace(/\s+/g, ' ');

/** Only text in a single case is changed: mixed case is someone's choice. */
export function tidyCase(text: string) {
  const spaced = oneSpaced(text);
  if (spaced !== spaced.toUpperCase() && spaced !== spaced.toLowerCase()) return spaced;
  return spaced
    .split(' ')
    .map((word) => {
      // "LA" opens many Spanish names, and is the city's initials only after them.
      const isArticle = word === 'LA' && spaced.startsWith('LA ');
      if (KEPT_IN_CAPITALS.test(word) && !isArticle) return word;
      return word
        .toLowerCase()
        .replace(/(?<![\p{L}\d'’])\p{L}/gu, (letter) => letter.toUpperCase());
    })
    .join(' ');
}

/** "FOOD 4 LESS 377" is Food 4 Less, and "Target Store T-0228" is Target. */
export function tidyStoreName(name: string) {
  const spaced = oneSpaced(name).replaceAll('’', "'");
  const bare = spaced
    .replace(COMPANY_SUFFIX, '')
    .replace(STORE_NUMBER, '')
    .replace(COMPANY_SUFFIX, '')
    .replace(/[\s,-]+$/, '');
  // In "Market 32" the number is the name.
  return tidyCase(/^(market|super|store|mart)?$/i.test(bare) ? spaced : bare);
}
