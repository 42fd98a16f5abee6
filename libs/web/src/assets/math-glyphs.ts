function range(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
}

/** What school mathematics needs of the font, which is a tenth of it. The system sets the rest. */
export const MATH_GLYPHS = [
  range(0x20, 0x7e), // ASCII
  range(0xa0, 0xff), // Latin-1
  range(0x391, 0x3c9), // Greek
  range(0x1d434, 0x1d467), // italic Latin
  range(0x1d6fc, 0x1d71b), // italic Greek
  'ℎℓℕℤℚℝℂ–—‘’“”…′″',
  '←→↔⇐⇒⇔∀∃∅∈∉∖∩∪⊂⊃⊆⊇∧∨∴',
  '∂∆∏∑∫√∛∜∞−∓∗∘⋅⋯∝∼≅≈≠≡≤≥',
  '∠∣∥⊥△□‖⌈⌉⌊⌋⟨⟩⏞⏟‾\u0302\u0305\u20d7',
].join('');
