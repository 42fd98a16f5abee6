import type { Family } from './font-families.js';

const UPPER = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const LOWER = UPPER.toLowerCase();
const unknown = (count: number) => '\ufffd'.repeat(count);

/** The characters of TeX's fonts of symbols, in the order of their 128 codes. */
const ENCODINGS: Partial<Record<Family, string>> = {
  texItalic: [
    'ΓΔΘΛΞΠΣΥΦΨΩαβγδϵζηθικλμνξπρστυϕχψωεϑϖϱςφ',
    `${unknown(8)}0123456789.,</>⋆∂${UPPER}${unknown(5)}ℓ${LOWER}ı${unknown(2)}\u20d7\ufffd`,
  ].join(''),
  texSymbols: [
    '−·×∗÷⋄±∓⊕⊖⊗⊘⊙◯∘•≍≡⊆⊇≤≥⪯⪰∼≈⊂⊃≪≫≺≻',
    '←→↑↓↔↗↘≃⇐⇒⇑⇓⇔↖↙∝′∞∈∋△▽\u0338\ufffd∀∃¬∅ℜℑ⊤⊥',
    `ℵ${unknown(26)}∪∩⊎∧∨`,
    '⊢⊣⌊⌋⌈⌉{}⟨⟩|‖↕⇕\\≀√⨿∇∫⊔⊓⊑⊒§†‡¶♣♢♡♠',
  ].join(''),
  texExtension: [
    '()[]⌊⌋⌈⌉{}⟨⟩|‖/\\()()[]⌊⌋⌈⌉{}⟨⟩/\\',
    '()[]⌊⌋⌈⌉{}⟨⟩/\\/\\⎛⎞⎡⎤⎣⎦⎢⎥⎧⎫⎩⎭⎨⎬⎪\ufffd',
    `⎝⎠⎜⎟⟨⟩${unknown(2)}∮∮${unknown(6)}∑∏∫⋃⋂${unknown(3)}∑∏∫⋃⋂${unknown(3)}`,
    `${unknown(2)}\u0302\u0302\u0302\u0303\u0303\u0303[]⌊⌋⌈⌉{}√√√√⎷⏐⏐${unknown(9)}`,
  ].join(''),
};

/** The few signs of the AMS's two fonts that school mathematics uses. */
const SPARSE: Partial<Record<Family, Record<number, string | undefined>>> = {
  amsSymbols: { 3: '□', 41: '∴', 53: '≤', 54: '≤', 61: '≥', 62: '≥', 92: '∠', 93: '∡' },
  texBlackboard: { 4: '≮', 5: '≯', 45: '∤', 63: '∅', 67: 'ℂ', 78: 'ℕ', 81: 'ℚ', 82: 'ℝ', 90: 'ℤ' },
  texOther: {},
};

/** Where the encoding of TeX's bitmap text fonts departs from Latin-1. */
export const CORK: Record<number, string | undefined> = {
  16: '“',
  17: '”',
  19: '«',
  20: '»',
  21: '–',
  22: '—',
  27: 'ff',
  28: 'fi',
  29: 'fl',
  30: 'ffi',
  31: 'ffl',
  189: '¡',
  190: '¿',
};

/**
 * The character of a glyph in a font that has its encoding inside it. PDF.js does not hand that
 * over, and takes the code for the character where it does not know a glyph's name. A program that
 * printed the PDF again gave its glyphs new codes, and kept the old ones as such characters.
 */
export function texCharacterAt(family: Family, code: number, guess: string): string {
  const table = ENCODINGS[family] ?? SPARSE[family];
  const point = guess.charCodeAt(0);
  if (!table || guess.length > 1 || point > 0x7f) return guess;
  if (family === 'texItalic')
    return /[ -}]/.test(guess) && !'`#'.includes(guess) ? guess : (table[point] ?? '\ufffd');
  if (family === 'texSymbols' && /[{|}\\*]/.test(guess)) return guess;
  if (family === 'texExtension' && point !== code && /[()[\]{}|/]/.test(guess)) return guess;
  return table[point] ?? '\ufffd';
}
