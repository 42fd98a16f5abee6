// Sentences that are not built like a clause with an amount.
import { either, lookUp, optional, type Parser, shared } from '../../../grammar/parser.js';
import { itself, maybe, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { VERB_FORMS, type VerbName } from '../lexicon/verbs.js';
import { w } from '../lexicon/words.js';
import { eachOne, setting } from './adjuncts.js';
import { marking, type Said, type Slots } from './slots.js';
import { type Amount, askedAmount, type Noun, noun, statedAmount } from './amounts.js';
import { type Mention, parties, party, possessor } from './parties.js';

/** "Ann went to the shop", "Tom was packing his old toys": an opening that only says whom the story is about. */
export const sceneSetting: Parser<Slots> = shared(() => {
  const gerund = rule([lookUp(VERB_FORMS)], (form) => form.endsWith(' gerund') || undefined);
  const things = rule(
    [perhaps(['a', 'the', w.some, w.his, w.her, w.whose]), perhaps(w.different), noun],
    ({ isUnit }) => !isUnit || undefined,
  );
  const doing = phrase([phrase([w.is, w.was], { parse: gerund }), w.collects], { parse: things });
  const whereOrWhen = perhaps({
    parse: rule([setting], ({ at, labels }) =>
      at?.kind === 'opaque' ? undefined : (at ?? labels),
    ),
  });
  const company = optional(rule([w.with, party], itself));
  return either<Slots>(
    rule([parties, w.wentTo, party], (subject, { kind }) =>
      kind === 'place' || kind === 'business' ? { subject } : undefined,
    ),
    rule([whereOrWhen, ',?', parties, doing, company, whereOrWhen], (subject, other) => ({
      subject: other ? [...subject, other] : subject,
    })),
  );
});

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
  return either<Said>(
    rule([w.whatIs, possessor, w.speed], speed),
    rule([w.whatIs, 'the', w.speed, 'of', party], speed),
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
    rule([w.whatIs, w.totalNumber, noun], (what) =>
      asSaid('exist', { lead: { size: 'asked', noun: what }, marks: ['total'] }),
    ),
  );
});
