const LIST = new Intl.ListFormat('en-US');
const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const DOLLARS = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  trailingZeroDisplay: 'stripIfInteger',
});

export const listOf = (items: Iterable<string>) => LIST.format(items);
export const whole = (amount: number) => WHOLE.format(amount);
export const dollars = (amount: number) => DOLLARS.format(amount);
export const countOf = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
