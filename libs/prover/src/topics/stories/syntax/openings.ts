// What comes before the verb of a clause.
import type { Language } from '@quaestio/contracts';
import type { Input } from '../../../grammar/input.js';
import { either, keeping, optional, type Parser, table } from '../../../grammar/parser.js';
import { anyNumberOf, itself, phrase, repeated, rule } from '../../../grammar/rule.js';
import { w } from '../lexicon/words.js';
import { adverb, contrast, eachOne, setting } from './adjuncts.js';
import { allOfThem, type Amount, AN_ARTICLE, askedAmount, noun, statedAmount } from './amounts.js';
import { isCapitalised, parties, party, SPEAKER } from './parties.js';
import { marking, merged, type Slots } from './slots.js';
import type { Helper } from './tenses.js';

export const mergedAll = (all: readonly (Slots | undefined)[]): Slots | undefined =>
  all.reduce<Slots | undefined>((sofar, next) => sofar && (next ? merged(sofar, next) : sofar), {});

const isEnglish = ({ dialect }: Input) => dialect.language === 'en';

function subject(): Parser<Slots> {
  const counted = either<Amount>(
    statedAmount,
    rule(['a', noun], (what) => ({ size: AN_ARTICLE, noun: what })),
  );
  return either<Slots>(
    rule([parties], (all) => ({ subject: all })),
    rule(
      [
        {
          parse: keeping(
            rule(['the'], () => true),
            (input) => input.dialect.language === 'pt',
          ),
        },
        party,
      ],
      (one) => (one.kind === 'name' ? { subject: [one] } : undefined),
    ),
    rule([eachOne], (per) => ({ per })),
    rule([w.eachOfThem], () => marking('apiece')),
    rule(['each', 'of?', statedAmount], (all) => ({ counted: [all], ...marking('apiece') })),
    rule([repeated(counted, ['and', ',', phrase(',', 'and')])], (all) => ({ counted: all })),
    rule([allOfThem], (one) => ({ counted: [one] })),
    keeping(
      rule([noun], (what) => ({ counted: [{ size: 'those' as const, noun: what }] })),
      (input, _, end) => input.tokens[end]?.text === 'cost',
    ),
  );
}

/** All that comes before the verb: slots, and helping verbs. */
type Opening = { slots: Slots; helpers: Helper[] };

export function opening(): Parser<Opening> {
  const helper = table(w, {
    does: 'does',
    did: 'did',
    will: 'will',
    can: 'can',
    wants: 'wants',
    managed: 'managed',
    hasTo: 'hasTo',
    is: 'is',
    was: 'was',
    be: 'be',
    must: 'will',
    has: 'has',
    hasLately: 'lately',
    had: 'had',
  });
  const clitic = either<Slots>(
    table(w, { toThem: marking('toThem'), toMe: { to: SPEAKER }, reflexive: marking('oneself') }),
    rule([w.themClitic], () => ({ amount: { size: 'those' as const, isPart: true as const } })),
  );
  const front = anyNumberOf(
    rule([either(setting, table(w, { after: marking('after') })), ',?'], itself),
  );
  const asked = either<Slots>(
    rule([askedAmount], (lead) => ({ lead })),
    rule([askedAmount, w.than, contrast], (lead, than) => ({ lead, than })),
    rule([w.howMany, w.spare, optional(noun)], (what): Slots => ({
      lead: { size: 'asked', noun: what },
      marks: ['left', 'leftOver'],
    })),
    rule([[w.at, w.into], askedAmount], (scope) => ({ scope })),
    rule([w.howBig], () => ({ lead: { size: 'asked' as const } })),
    rule([w.with, askedAmount], (lead) => ({ lead, marks: ['with' as const] })),
  );
  const inverted = rule([asked, optional(keeping(helper, isEnglish))], (slots, first) => ({
    slots,
    first,
  }));
  const inner = anyNumberOf(
    either<Slots | Helper>(
      adverb,
      clitic,
      helper,
      keeping(
        rule([w.apiece], () => marking('apiece')),
        ({ tokens }, start) => {
          const last = tokens[start - 1]?.text ?? '';
          return last.endsWith('s') || isCapitalised(last);
        },
      ),
    ),
  );
  const language: Parser<Language> = (input, start) => [
    { value: input.dialect.language, end: start },
  ];
  return rule(
    [language, front, optional(inverted), optional(subject()), inner],
    (tongue, before, question, who, rest) => {
      // In "how many girls are there" the girls are no subject, since no helping verb comes first.
      if (tongue === 'en' && question && !question.first && who) return undefined;
      const slots = mergedAll([
        ...before,
        question?.slots,
        who,
        ...rest.filter((one) => typeof one !== 'string'),
      ]);
      const helpers = [question?.first, ...rest].filter((one) => typeof one === 'string');
      return slots && { slots, helpers };
    },
  );
}

/** "How long does it take Ann to", "It took Ann 2 hours to", "¿Cuánto tarda Ana en". */
export function timeTaken(): Parser<Opening> {
  const asked = rule([askedAmount, [w.does, w.did, w.will], w.it, w.takes], itself);
  const wrap = (scope: Amount, who: Slots['subject']): Opening => ({
    slots: {
      scope: scope.dimension === 'money' ? { size: 'asked', dimension: 'time' } : scope,
      ...(who && { subject: who }),
    },
    helpers: ['takes'],
  });
  return either(
    rule([asked, optional(parties), w.inOrderTo], wrap),
    rule([w.it, w.takes, optional(parties), statedAmount, w.inOrderTo], (who, scope) =>
      wrap(scope, who),
    ),
    rule(
      [askedAmount, optional(parties), w.takes, optional(parties), w.inOrderTo],
      (scope, before, after) => (before && after ? undefined : wrap(scope, before ?? after)),
    ),
    rule([optional(parties), w.takes, statedAmount, w.inOrderTo], (who, scope) => wrap(scope, who)),
    rule([askedAmount, [w.does, w.will], parties, w.needsTime, w.inOrderTo], (scope, who) =>
      scope.dimension === 'time' || scope.noun?.isUnit ? wrap(scope, who) : undefined,
    ),
  );
}
