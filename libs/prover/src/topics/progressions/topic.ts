import { type Expr, literal, relation, symbol } from '@quaestio/math';
import { common } from '../../grammar/common-words.js';
import { items } from '../../grammar/lists.js';
import { formula, relationInNotation } from '../../grammar/notation.js';
import { count, ordinal } from '../../grammar/numbers.js';
import { either, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { flag, itself, maybe, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { nameOfWord } from '../../words/word.js';
import {
  aProgression,
  partOfProgression,
  PARTS,
  withProgressionAsFacts,
} from './one-progression.js';
import { isEllipsis, readSeries } from './operations.js';
import { w } from './words.js';

const { term } = slots;

const part: Parser<Expr> = shared(() =>
  either(
    rule([ordinal, common.term], (position) => PARTS.term(literal(position))),
    rule([common.term, count], (position) => PARTS.term(literal(position))),
    table(w, {
      commonDifference: PARTS.difference(),
      commonRatio: PARTS.ratio(),
      step: PARTS.step(),
    }),
  ),
);

/** "3, 7, 11, …": the first terms, which may trail off. A last term after the dots is not read. */
function openingTerms(): Parser<Expr[]> {
  const shown = either(
    rule([items, '…?'], itself),
    rule([formula], (expr) => (expr.kind === 'list' ? expr.items : undefined)),
  );
  return rule([shown], (terms) => {
    const known = terms.filter((value, index) => index < terms.length - 1 || !isEllipsis(value));
    if (known.length < 2 || known.some(isEllipsis)) return undefined;
    return [
      ...known.map((value, index) => relation(PARTS.term(literal(index + 1)), '=', value)),
      PARTS.listed(literal(known.length)),
    ];
  });
}

/** Only a progression that the question calls arithmetic or geometric: a bare list proves no pattern. */
const progression: Parser<Expr> = shared(() => {
  const fact = either(
    rule(['the?', 'a?', part, [maybe(['is', '=']), common.measuring], term], (name, value) =>
      relation(name, '=', value),
    ),
    relationInNotation,
  );
  const facts = either(
    rule([[maybe(':'), w.starts], openingTerms()], itself),
    rule(
      [
        ',?',
        [common.with, common.whose],
        repeated(fact, [',', 'and', phrase('and', common.whose)]),
      ],
      itself,
    ),
  );
  const kind = table(w, { arithmeticProgression: 'arithmetic', geometricProgression: 'geometric' });
  return rule(
    [maybe(['a', 'this']), flag(w.infinite), kind, flag(w.infinite), optional(facts)],
    (before, name, after, all) =>
      aProgression(symbol(name), ...(all ?? []), ...(before || after ? [PARTS.isInfinite()] : [])),
  );
});

function grammar(): Offer[] {
  const firstTerms = either(
    rule([common.first, count, common.term], itself),
    rule([count, common.first, common.term], itself),
  );
  const owner = rule([['of', 'in', common.inA], progression], itself);
  const named = either(
    part,
    rule([w.next, common.term], () => PARTS.nextTerm()),
    rule([common.sum, 'of', maybe(['the', 'its']), firstTerms], (length) =>
      PARTS.partialSum(literal(length)),
    ),
    rule([common.sum, 'of', 'the?', w.infinite, common.term], () => PARTS.infiniteSum()),
  );
  return [
    slots.thing.add(progression),
    slots.noun.add(
      rule([named, optional(owner)], (name, whose) =>
        partOfProgression(name, whose ?? aProgression(symbol(''))),
      ),
      rule([[common.sum, phrase(common.sum, 'of', 'the?', common.term)], owner], (whose) =>
        partOfProgression(PARTS.wholeSum(), whose),
      ),
    ),
  ];
}

export const progressionsTopic: Topic = {
  words: w,
  grammar,
  notation: [readSeries],
  prepare: withProgressionAsFacts,
  glossary: {
    difference: nameOfWord(w.commonDifference),
    ratio: { ...nameOfWord(w.commonRatio), pt: nameOfWord(w.step).pt },
  },
};
