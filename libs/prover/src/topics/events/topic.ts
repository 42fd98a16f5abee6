import { type Expr, fail, itemAt, literal, relation, symbolsOf } from '@quaestio/math';
import { askValue, type Goal, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { anyPunctuation, formula } from '../../grammar/notation.js';
import { either, optional, type Parser, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, hasSymbol, nameOf, sidesOf } from '../../values/terms.js';
import { listJoint } from '../features/frames.js';
import { eventName, probabilityShown } from './notation.js';
import { fromOtherProbabilities, independent, intersection, unconditional } from './operations.js';
import { w } from './words.js';

const exclusive = (a: Expr, b: Expr) =>
  relation(unconditional(intersection(a, b)), '=', literal(0));

/** "A and B are independent events", "dos sucesos A y B". */
function introduction(): Parser<Expr[]> {
  const link = optional(table(w, { independent, exclusive }));
  const events = perhaps(w.two);
  const facts = (a: Expr, b: Expr, ...links: (((a: Expr, b: Expr) => Expr) | undefined)[]) =>
    nameOf(a) === nameOf(b) ? undefined : links.flatMap((relate) => relate?.(a, b) ?? []);
  return either(
    rule(
      [
        eventName,
        'and',
        eventName,
        'is?',
        events,
        link,
        perhaps(w.events),
        link,
        perhaps(w.ofOneSpace),
      ],
      (a, b, before, after) => facts(a, b, before, after),
    ),
    rule(
      ['the?', events, link, w.events, link, eventName, 'and', eventName, 'is?', link],
      (before, after, a, b, said) => facts(a, b, before, after, said),
    ),
  );
}

function grammar(): Offer[] {
  const stated = rule([probabilityShown, '=', formula], (probability, value) =>
    hasSymbol(value) ? undefined : [relation(probability, '=', value)],
  );
  const joint = phrase(
    anyPunctuation,
    'and?',
    perhaps([common.suppose, common.suchThat, w.letThem, 'that']),
  );
  const givens = rule([repeated(either(stated, introduction()), joint)], (all) => all.flat());
  const sought = repeated(probabilityShown, listJoint());
  const asking = (facts: Expr[], all: Expr[]) => {
    const parts = all.map((one) => fromOtherProbabilities(one, allOf(facts)));
    return askValue(parts.length > 1 ? inParts(...parts) : itemAt(parts, 0));
  };
  return [
    slots.asking.add(
      rule(
        [perhaps([common.suppose, w.letThem]), givens, anyPunctuation, 'then?', request, sought],
        asking,
      ),
      rule([request, sought, ',?', common.suppose, givens], (all, facts) => asking(facts, all)),
    ),
  ];
}

/** "P(A) = 0.3" defines no function, so a reading that takes it for one is none. */
function requireNoProbability({ facts }: Goal): undefined {
  const givesProbability = (fact: Expr) => {
    const [head, value] = sidesOf(fact) ?? [];
    const isOfEvents = head?.kind === 'apply' && /^[Pp]$/.test(head.name) && hasSymbol(head);
    return (
      isOfEvents &&
      value &&
      !hasSymbol(value) &&
      symbolsOf(head).every((name) => /^[A-Z]$/.test(name))
    );
  };
  if (facts.some(givesProbability)) fail('notation', 'a probability is not read in this wording');
}

export const eventsTopic: Topic = { words: w, grammar, reframe: requireNoProbability };
