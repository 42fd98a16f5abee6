import { lookUp, type Parser } from '../../../grammar/parser.js';
import { rule } from '../../../grammar/rule.js';
import type { Form } from '../lexicon/conjugation.js';
import { VERB_FORMS, type VerbName, VERBS } from '../lexicon/verbs.js';

/** Without its accent, "compró" is "compro". */
export const anyVerb: Parser<[VerbName, Form]> = (input, start) => {
  const all = lookUp(VERB_FORMS)(input, start).map(({ value, end }) => ({
    value: value.split(' ') as [VerbName, Form],
    end,
  }));
  const forms = all.map(({ value }) => value[1]);
  if (!forms.includes('past') || !forms.includes('presentFirst')) return all;
  const meant = input.tokens[start]?.text.endsWith('ó') ? 'past' : 'presentFirst';
  return all.filter(({ value }) => value[1] === meant);
};

export const verbIn = (wanted: Form): Parser<VerbName> =>
  rule([anyVerb], ([verb, form]) => (form === wanted ? verb : undefined));

/** What someone may have to do to so many things, one after another. */
export const isJob = (verb: VerbName): boolean =>
  ['do', 'travel'].includes(VERBS[verb].role) || ['sell', 'plant', 'make', 'bake'].includes(verb);
