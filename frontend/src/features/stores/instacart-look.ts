/** The height and colors that Instacart requires of a button that leads to it. */
export const INSTACART_BUTTON =
  'button min-h-[46px] bg-[#003D29] px-[18px] text-[0.9375rem] text-[#FAF1E5] dark:border-input';
