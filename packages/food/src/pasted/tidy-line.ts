const BULLET = /^(?:[-–—*+>•·◦▪▫‣⁃●○■▢☐☑□✓✔]|\[[ x]?\]|\p{Extended_Pictographic}\uFE0F?|\s)+/u;

/** A line without what pages and word processors put around its words. */
export const tidyLine = (line: string) =>
  line
    .normalize('NFC')
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    // Invisible marks go, except the joiners inside an emoji or a word of another script.
    .replace(/(?!(?<=\P{ASCII})\p{Join_Control})\p{Cf}|\*\*|__/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^ ?#+ ?/, '')
    .replace(BULLET, '')
    .trim();
