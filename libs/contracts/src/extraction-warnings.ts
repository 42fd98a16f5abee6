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
