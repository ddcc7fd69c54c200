/** Reads "150", "$1,200.50" and "99,50". Anything else is NaN. */
export function parseDollars(text: string) {
  const amount = text
    .normalize('NFKC')
    .replace(/\s|\$|usd|dollars?/gi, '')
    .replace(/,(?=\d{3}\b)/g, '')
    .replace(',', '.');
  return /^\d+(\.\d{0,2})?$/.test(amount) ? Number(amount) : NaN;
}
