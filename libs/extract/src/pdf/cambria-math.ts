const ITALIC_LETTERS = '𝐴𝐵𝐶𝐷𝐸𝐹𝐺𝐻𝐼𝐽𝐾𝐿𝑀𝑁𝑂𝑃𝑄𝑅𝑆𝑇𝑈𝑉𝑊𝑋𝑌𝑍𝑎𝑏𝑐𝑑𝑒𝑓𝑔ℎ𝑖𝑗𝑘𝑙𝑚𝑛𝑜𝑝𝑞𝑟𝑠𝑡𝑢𝑣𝑤𝑥𝑦𝑧';
const DIGITS = '0123456789';

/** Runs of glyphs, by the number of the first. Scripts and their scripts have glyphs of their own. */
const RUNS: [first: number, characters: string][] = [
  [882, DIGITS],
  [958, '√'],
  [1827, ITALIC_LETTERS],
  [2868, `${DIGITS}+−=()`],
  [3002, ITALIC_LETTERS],
  [3116, DIGITS],
  [3397, '+−'],
  [3404, '='],
  [4666, '()'],
];

const CHARACTERS = new Map(
  RUNS.flatMap(([first, run]) => [...run].map((text, index) => [first + index, text] as const)),
);
/** The radical's larger sizes. */
const RADICALS = [3493, 3495, 3496];

/**
 * A glyph of Word's font for equations, by its number, which Word and printer drivers keep. The
 * number is surer than the file's own mapping, where Word may double a letter or give another.
 */
export function cambriaCharacter(glyph: number): string | undefined {
  return RADICALS.includes(glyph) ? '√' : CHARACTERS.get(glyph);
}
