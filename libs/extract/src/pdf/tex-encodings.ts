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

/** The character at a code of a font that keeps its own encoding, which PDF.js does not hand over. */
export function texCharacterAt(family: Family, code: number): string | undefined {
  const table = ENCODINGS[family] ?? SPARSE[family];
  return table && (table[code] ?? '\ufffd');
}
