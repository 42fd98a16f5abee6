// Sentences that are not built like a clause with an amount.
import { either, optional, type Parser, shared } from '../../../grammar/parser.js';
import { itself, maybe, perhaps, rule } from '../../../grammar/rule.js';
import type { VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { eachOne } from './adjuncts.js';
import { marking, type Said, type Slots } from './slots.js';
import { allOfThem, type Amount, askedAmount, type Noun, noun, statedAmount } from './amounts.js';
import { number } from './numbers.js';
import { type Mention, party, possessor } from './parties.js';

const asSaid = (verb: VerbName, slots: Slots): Said => ({
  ...slots,
  verb,
  tense: 'present',
  form: 'present',
  isPassive: false,
  opening: slots,
});

/** "What is the difference between the number of Ann's pears and Tom's pears?" */
export const difference: Parser<Said> = shared(() => {
  const counting = { parse: optional(rule([w.numberOf], () => true)) };
  const owner = either(
    possessor,
    rule([possessor, party, w.possessive], (whose, one) =>
      one.kind === 'person' ? { ...one, owner: whose } : undefined,
    ),
  );
  const side = rule([counting, maybe('the'), optional(owner), noun], (whose, what) => ({
    subject: whose && [whose],
    what,
  }));
  const asked = (what: Noun) => ({ size: 'asked', degree: 'either', noun: what }) as const;
  return rule([w.difference, side, 'and', side], (one, other): Said | undefined =>
    Boolean(one.subject) === Boolean(other.subject)
      ? asSaid(one.subject ? 'have' : 'exist', {
          subject: one.subject,
          lead: asked(one.what),
          than: { subject: other.subject, noun: other.what },
        })
      : undefined,
  );
});

/** "What is its speed?", "What is the cost of 8 pens?", "How long does it take?" */
export const measureAsked: Parser<Said> = shared(() => {
  const speed = (who: Mention) =>
    asSaid('travel', { subject: [who], lead: { size: 'asked', dimension: 'speed' } });
  const taken = (scope: Amount, who: Mention | undefined) =>
    scope.dimension === 'time' || scope.noun?.isUnit
      ? asSaid('travel', { scope, subject: who && [who], marks: ['takes'] })
      : undefined;
  const stock = either<Amount>(
    allOfThem,
    rule([[w.they, w.it]], (): Amount => ({ size: 'those' })),
    rule([['the', w.his, w.her, w.whose], w.money], (): Amount => ({
      size: 'those',
      dimension: 'money',
    })),
  );
  const lasting = (scope: Amount, amount: Amount, who: Mention | undefined) =>
    asSaid('last', { scope, amount, subject: who && [who], marks: ['takes'] });
  return either<Said>(
    rule([w.whatIs, possessor, w.speed], speed),
    rule([w.whatIs, 'the', w.speed, 'of', party], speed),
    rule([w.whatIs, 'the', w.speed], () =>
      asSaid('travel', { lead: { size: 'asked', dimension: 'speed' }, marks: ['takes'] }),
    ),
    rule([w.whatIs, 'the', w.costOf, statedAmount], (one) =>
      asSaid('cost', { counted: [one], lead: { size: 'asked', dimension: 'money' } }),
    ),
    rule([askedAmount, [w.does, w.did, w.will], w.it, w.takes, optional(party)], taken),
    rule([askedAmount, optional(party), w.takes], taken),
    rule(
      [
        askedAmount,
        w.lacking,
        optional(rule([perhaps(w.to), party], itself)),
        w.toHaveSo,
        statedAmount,
      ],
      (lead, who, target) =>
        lead.degree
          ? undefined
          : asSaid('need', { lead: { ...lead, degree: 'more' }, subject: who && [who], target }),
    ),
    rule(
      [
        askedAmount,
        w.fallsTo,
        either<Slots>(
          rule([eachOne], (per) => ({ per })),
          rule([w.eachOfThem], () => marking('apiece')),
        ),
      ],
      (lead, each) => asSaid('get', { lead, ...each }),
    ),
    rule([askedAmount, w.isGivenBack], (lead) => asSaid('get', { lead, ...marking('inChange') })),
    rule([askedAmount, [w.does, w.will], w.costTo, statedAmount], (lead, one) =>
      asSaid('cost', { counted: [one], lead }),
    ),
    rule([askedAmount, w.total], (lead) => asSaid('exist', { lead, marks: ['total'] })),
    rule([askedAmount, perhaps([w.will, w.does, w.did]), stock, w.lasts, optional(party)], lasting),
    rule([askedAmount, w.lasts, stock], (scope, amount) => lasting(scope, amount, undefined)),
    rule([w.whatIs, w.totalNumber, noun], (what) =>
      asSaid('exist', { lead: { size: 'asked', noun: what }, marks: ['total'] }),
    ),
  );
});

/** "Eggs come in boxes of 6". */
export const packaging: Parser<Said> = shared(() =>
  rule([maybe('the'), noun, w.comeIn, noun, 'of', number], (what, per, size) =>
    asSaid('contain', { per, amount: { size, noun: what } }),
  ),
);
