/** Why a run or a line may not say what its document shows. */
export const DOUBTS = {
  figure: 'It has a figure, table or drawn symbol that its text may lack.',
  stacked: 'It has a stacked formula, such as a fraction, that may be misread.',
  glyphs: 'It has symbols that the file does not map to text.',
  hiddenText: 'Its text lies over a picture of the page, and may come from OCR.',
  lowConfidence: 'OCR read it with low confidence.',
  covered: 'It has text that is painted over.',
  faint: 'It has text that is white or too small to read.',
  underlinedSign: 'It has an underlined sign, which may stand for ≤, ≥ or ±.',
  struck: 'It has struck-out text.',
} as const;

/** The doubt for a tag, a style or a command that its reader does not know to be harmless. */
export function unknownMarkup(name: string): string {
  return `It has markup that was not understood: ${name.slice(0, 60)}.`;
}

/** Codes that stand for no character. */
// eslint-disable-next-line no-control-regex
export const UNMAPPED = /[\0-\x08\x0b-\x1f\x7f-\x9f\ue000-\uf8ff\ufffd]/g;

/** Signs that an underline turns into others. */
export const UNDERLINED_SIGN = /^[\s$]*[<>+⊂⊃][\s$]*$/;
