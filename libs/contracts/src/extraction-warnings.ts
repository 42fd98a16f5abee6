import * as v from 'valibot';
import { Lines } from './fields.js';
import { LIMITS } from './limits.js';

/** Shortened and not refused, since a strange file can draw any number, and one is enough to withhold `verified`. */
export const ExtractionWarningsSchema = v.pipe(Lines, v.transform(shortened));

function shortened(warnings: string[]): string[] {
  const { extractionWarnings: most, warningChars } = LIMITS;
  const kept =
    warnings.length > most
      ? [...warnings.slice(0, most - 1), `There are ${warnings.length - most + 1} more warnings.`]
      : warnings;
  return kept.map((warning) =>
    warning.length > warningChars
      ? `${warning.slice(0, warningChars - 1).replace(/[\ud800-\udbff]$/, '')}…`
      : warning,
  );
}

/** Why a question may not say what its document shows. The web app has each in every language. */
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
  inferredBounds: 'A heading near it was not found, so where it starts or ends is inferred.',
  cutOff: 'It may go on past the last page that was read.',
  noOptions: 'It has no options, unlike most of the others.',
  blankOptions: 'Its options have no text: they may be pictures.',
  notShown: 'It has a figure or a file, which a form does not show.',
  /** What is meant follows each of these two. */
  markup: 'It has markup that was not understood:',
  outsideText: 'Text outside it may apply to it:',
} as const;
