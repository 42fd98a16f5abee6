import { type Expr, list, literal, print } from '@quaestio/math';
import { askValue, type Clause, type OptionKind, theOptions } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import type { Label } from '../../grammar/labels.js';
import {
  anyCollection,
  asCollection,
  describedCollection,
  items,
  listName,
  namesEach,
  narrowed,
  propertiesOf,
  writtenList,
} from '../../grammar/lists.js';
import { count, ordinal } from '../../grammar/numbers.js';
import { anyOptionName, theseOptions, whichOption } from '../../grammar/option-names.js';
import { either, keeping, optional, type Parser, shared, table } from '../../grammar/parser.js';
import { itself, maybe, repeated, rule } from '../../grammar/rule.js';
import {
  type Change,
  type Instruction,
  type NamedFunction,
  type Offer,
  slots,
} from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { hasSymbol, IT } from '../../values/terms.js';
import { countedSolutions } from '../equations/descriptions.js';
import { isBareKind, numbersThat } from '../integers/operations.js';
import { isInteger, isNatural } from '../integers/properties.js';
import {
  geometricMean,
  howMany,
  mean,
  median,
  mode,
  productOfAll,
  statisticalRange,
  sumOfAll,
  sumOfPowers,
  weightedMean,
} from './aggregates.js';
import { inAscendingOrder, inDescendingOrder, isAscending, isDescending } from './ordering.js';
import { closestTo, highestFew, largest, lowestFew, smallest } from './ranks.js';
import { calledBy, thoseThat } from './selections.js';
import { w } from './words.js';

const { term } = slots;

/** "second largest", "closest to 5": picks one member of a collection. */
const superlative: Parser<(members: Expr) => Expr> = shared(() =>
  either(
    rule(
      [optional(ordinal), anyOptionName, table(w, { largest, smallest }), anyOptionName],
      (rank, before, pick, after) => (members: Expr) =>
        pick(calledBy([...before, ...after], members), rank ?? 1),
    ),
    rule(
      [anyOptionName, common.closest, term],
      (kinds, target) => (members: Expr) => closestTo(calledBy(kinds, members), target),
    ),
  ),
);

/** "The sum of the numbers from 1 to 10" can only mean the whole ones, unlike "from 0.5 to 3.5". */
function asCountable(members: Expr): Expr {
  const [range, ...others] = applies(members, numbersThat) ? propertiesOf(members) : [];
  const isRange = range?.kind === 'relation' && range.operands.length === 3 && others.length === 0;
  return (
    (isRange && range.operands.every(mayBeWhole) && narrowed(members, isInteger(IT))) || members
  );
}

function mayBeWhole(end: Expr): boolean {
  return hasSymbol(end) || /^-?\d+$/.test(print(end));
}

/** In a set, a member that is written twice is there once; in data, twice. */
function withoutDoubtfulRepeats(members: Expr): Expr | undefined {
  const texts =
    members.kind === 'list' && members.brackets === '{}'
      ? members.items.map((item) => print(item))
      : [];
  return new Set(texts).size === texts.length ? members : undefined;
}

function aggregates(): Parser<NamedFunction> {
  const over = (operation: (members: Expr) => Expr): NamedFunction => ({
    of: (members) => operation(asCountable(members)),
  });
  const overSet = (operation: (members: Expr) => Expr): NamedFunction => ({
    of: (members) => withoutDoubtfulRepeats(members) && operation(asCountable(members)),
  });
  return either<NamedFunction>(
    table(common, { sum: overSet(sumOfAll), product: overSet(productOfAll) }),
    table(w, {
      mean: over(mean),
      geometricMean: over(geometricMean),
      median: over(median),
      mode: over(mode),
      range: over(statisticalRange),
    }),
    rule([common.sum, 'of', table(w, { squares: 2, cubes: 3 })], (exponent) =>
      overSet((members) => sumOfPowers(members, literal(exponent))),
    ),
  );
}

/** "The first five" counts up from the start of the naturals. */
function firstFew(length: number, members: Expr): Expr | undefined {
  const pool = applies(members, numbersThat) ? narrowed(members, isNatural(IT)) : undefined;
  return pool && lowestFew(pool, literal(length));
}

const someMembers: Parser<Expr> = shared(() =>
  either(
    rule(
      [count, table(w, { smallest: lowestFew, largest: highestFew }), slots.described],
      (length, few, members) => few(members, literal(length)),
    ),
    rule([common.first, count, slots.described], firstFew),
    rule([count, common.first, slots.described], firstFew),
  ),
);

/** "The first prime below 20" may be 19. */
const mayCountDown = (members: Expr) =>
  propertiesOf(members).some(
    (one) => one.kind === 'relation' && /^[<≤]$/.test(one.comparators.join()),
  );

function nouns(): Parser<Expr> {
  // "The least common multiple" is a name, and is read as one.
  const notCommon = keeping(
    slots.described,
    (input, start) => !input.phrasesAt(start).some(({ word }) => word === common.common),
  );
  return either(
    rule(
      [
        table(common, { sum: sumOfAll, product: productOfAll }),
        'of',
        term,
        common.togetherWith,
        term,
      ],
      (operation, a, b) => operation(list([a, b])),
    ),
    rule([w.weightedMean, 'of', writtenList, ',?', w.withWeights, writtenList], weightedMean),
    rule([common.count, 'of', describedCollection], howMany),
    rule([superlative, common.among, anyCollection], (pick, members) => pick(members)),
    rule([superlative, common.among, theseOptions], (pick, kinds) =>
      pick(calledBy(kinds, theOptions())),
    ),
    rule([superlative, notCommon], (pick, members) => pick(members)),
    rule([superlative, 'following?'], (pick) => pick(theOptions())),
    // Only numbers that count upwards have a tenth.
    rule([ordinal, slots.described], (rank, members) =>
      applies(members, numbersThat) && !isBareKind(members) && !mayCountDown(members)
        ? smallest(members, rank)
        : undefined,
    ),
  );
}

function countingQuestions(): Parser<Clause[]> {
  const more = either(slots.verbPhrase, rule(['thereAre', slots.qualifier], itself));
  const others = keeping(
    slots.described,
    (input, start, end) => !countedSolutions(input, start).some((one) => one.end === end),
  );
  const counted = (members: Expr | undefined) => members && askValue(howMany(members));
  return either(
    rule(
      [common.howMany, either(countedSolutions, others), 'thereAre?', optional(more)],
      (members, quality) => counted(quality ? narrowed(members, quality) : members),
    ),
    rule(
      [common.howMany, 'of', anyCollection, slots.verbPhrase],
      (members, quality) => withoutDoubtfulRepeats(members) && counted(thoseThat(members, quality)),
    ),
    rule([common.howMany, ['numbers', common.term], 'thereAre', 'in', anyCollection], (members) =>
      counted(withoutDoubtfulRepeats(members)),
    ),
  );
}

function grammar(): Offer[] {
  const direction = table(w, { ascending: inAscendingOrder, descending: inDescendingOrder });
  const alternatives = rule([[':', ','], repeated(term, ','), common.or, term], (first, last) =>
    list([...first, last]),
  );
  const sorting =
    (name: Label | undefined, inOrder: Change): Instruction =>
    (item) => {
      const members = asCollection(item);
      const asked = members && namesEach(name, members) ? inOrder(members) : undefined;
      return asked && askValue(asked);
    };
  return [
    slots.aggregate.add(aggregates()),
    slots.noun.add(nouns()),
    slots.collection.add(rule([maybe(['the', 'all']), someMembers], itself)),
    slots.subject.add(rule([maybe(['the', 'all']), someMembers], itself)),
    slots.predicate.add(
      rule(
        [maybe('ordered'), table(w, { ascending: isAscending(IT), descending: isDescending(IT) })],
        itself,
      ),
    ),
    slots.instruction.add(rule([w.sort, optional(listName), direction], sorting)),
    slots.asking.add(
      countingQuestions(),
      rule([w.sort, anyCollection, ',?', direction], (members, inOrder) =>
        askValue(inOrder(members)),
      ),
      rule([w.sortUpwards, anyCollection], (members) => askValue(inAscendingOrder(members))),
      rule([w.whatSum, anyCollection], (members) => askValue(sumOfAll(asCountable(members)))),
      rule([common.what, 'does', items, w.addsUpTo], (all) => askValue(sumOfAll(list(all)))),
      rule(
        [
          either(
            rule([whichOption, ['is', 'has']], itself),
            rule([common.whatIs], (): OptionKind[] => []),
          ),
          'the?',
          superlative,
          optional(alternatives),
        ],
        (kinds, pick, members) => askValue(pick(calledBy(kinds, members ?? theOptions()))),
      ),
    ),
  ];
}

export const collectionsTopic: Topic = { words: w, grammar };
