export interface Retailer {
  key: string;
  name: string;
}

const GENERIC_WORD =
  /^(the|and|super|super(market|center|store)s?|markets?|grocery|grocers|foods?|company|co|wholesale|neighborhood|stores?|extra)$/;

const wordsOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/['’.-]/g, '')
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);

/** "Ralphs Grocery Company" is Ralphs, but "Ralph's Meat Market" is someone else's shop. */
function chainKey(name: string) {
  const words = wordsOf(name);
  const distinctive = words.filter((word) => !GENERIC_WORD.test(word));
  // What is left of "El Super" would match any "El Market".
  return (distinctive.join('').length > 3 ? distinctive : words).join(' ');
}

/** Instacart lists chains without addresses, so the name is all that can match. */
export const findRetailer = (retailers: Retailer[], storeName: string) =>
  retailers.find((retailer) => chainKey(retailer.name) === chainKey(storeName));
