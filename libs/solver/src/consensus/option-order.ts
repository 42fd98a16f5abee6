import { CROSS_REFERENCES } from './cross-references.js';

const lexicons = Object.values(CROSS_REFERENCES);
const words = lexicons.flatMap((lexicon) => lexicon.words).join('|');
const conjunctions = lexicons.flatMap((lexicon) => lexicon.conjunctions).join('|');

const POINTS_AT_OTHERS = new RegExp(
  `(?<!\\p{L})(?:${words}|[a-h]\\)? (?:${conjunctions}|&) \\(?[a-h])(?!\\p{L})`,
  'iu',
);
/** "B", or "b) Paris": the label belongs to the option, and would clash with a new one. */
const OWN_LABEL = /^\s*\(?[a-z](?:[).]\s|\)?\s*$)/i;

/** Whether options mean the same in any order. */
export function canReorder(options: readonly string[]): boolean {
  return (
    !options.some((option) => POINTS_AT_OTHERS.test(option)) &&
    !options.every((option) => OWN_LABEL.test(option))
  );
}

/**
 * The original index of each option as one voter sees it. The first model's first sample sees the
 * original order, and the second model's sees every option in a different place.
 */
export function optionOrder(count: number, model: number, sample: number): number[] {
  const shift = model * Math.floor(count / 2) + sample;
  return Array.from({ length: count }, (_, position) => (position + shift) % count);
}
