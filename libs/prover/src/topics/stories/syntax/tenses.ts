import type { Form } from '../lexicon/conjugation.js';
import type { Mark, Tense } from './slots.js';

export type Helper =
  | 'does'
  | 'did'
  | 'will'
  | 'can'
  | 'wants'
  | 'managed'
  | 'hasTo'
  | 'is'
  | 'was'
  | 'be'
  | 'has'
  | 'lately'
  | 'had'
  | 'takes';

interface Time {
  tense: Tense;
  isPassive: boolean;
  marks: Mark[];
}

const active = (tense: Tense, ...marks: Mark[]): Time => ({ tense, isPassive: false, marks });
const passive = (tense: Tense): Time => ({ tense, isPassive: true, marks: [] });

/** Helping verbs, then the form of the main verb. */
const COMPOUND: Record<string, Time> = {
  'does infinitive': active('present'),
  'did infinitive': active('past'),
  'will infinitive': active('future'),
  'takes infinitive': active('present', 'takes'),
  'can infinitive': active('present', 'can'),
  'wants infinitive': active('present', 'wants'),
  'managed infinitive': active('past'),
  'hasTo infinitive': active('present', 'must'),
  'does hasTo infinitive': active('present', 'must'),
  'did hasTo infinitive': active('past', 'must'),
  'will hasTo infinitive': active('future', 'must'),
  'will has participle': active('future'),
  'is gerund': active('present'),
  'was gerund': active('past'),
  'has participle': active('past', 'already'),
  'lately participle': active('past'),
  'had participle': active('past', 'already'),
  'is participle': passive('present'),
  'was participle': passive('past'),
  'will be participle': passive('future'),
  'is be participle': passive('present'),
  'can be participle': { ...passive('present'), marks: ['can'] },
};

/** Undefined when the words make no verb phrase. "After" takes a gerund, or an infinitive. */
export function tenseOf(
  helpers: readonly Helper[],
  form: Form,
  isAfter: boolean,
): Time | undefined {
  if (helpers.length > 0) return COMPOUND[[...helpers, form].join(' ')];
  const simple = (['present', 'past', 'future'] as const).find((tense) => form.startsWith(tense));
  if (simple) return active(simple);
  return isAfter && form !== 'participle' ? active('past') : undefined;
}
