import {
  binary,
  call,
  childrenOf,
  contains,
  enclose,
  type Expr,
  fail,
  isCall,
  itemAt,
  list,
  literal,
  mapChildren,
  nodesOf,
  relation,
  symbol,
  withoutSign,
} from '@quaestio/math';
import { mapStatements, type Statements, theOptions } from '../../core/clause.js';
import { applies, operationOf } from '../../core/operation.js';
import { propertiesOf } from '../../grammar/lists.js';
import { conjuncts, countIn, nameOf, saidOf, sidesOf, THE_NUMBER } from '../../values/terms.js';
import { highestFew, lowestFew } from '../collections/ranks.js';
import { isBareKind, numbersThat, predecessor, successor } from '../integers/operations.js';
import { isEven, isInteger, isNatural, isOdd } from '../integers/properties.js';
import {
  aGroup,
  eachOf,
  endMembers,
  middleMember,
  nthMember,
  oneMember,
  otherMember,
  secondMember,
  spread,
  theGroup,
  them,
} from './mentions.js';
import { theNumbersFound } from './operations.js';

const NAMES = ['n₁', 'n₂', 'n₃'].map(symbol);
const unclear = (why: string) => fail('unsupported', `it is unclear which number is meant: ${why}`);

interface Group {
  numbers: Expr[];
  isConsecutive: boolean;
  facts: Expr[];
}

/** Turns every mention of the few unknown numbers that a question is about into letters. */
export function withGroupAsLetters(statements: Statements): Statements {
  const nodes = [statements.subject, ...statements.facts].flatMap(nodesOf);
  const group = groupIn(nodes);
  if (!group) {
    const isDangling = nodes.some((node) =>
      applies(node, theGroup, them, nthMember, middleMember, oneMember, endMembers),
    );
    return isDangling
      ? fail('notation', 'the question does not say which numbers it is about')
      : statements;
  }
  const { numbers, isConsecutive } = group;
  const isNamed = (node: Expr) => applies(node, nthMember, oneMember, otherMember, secondMember);
  const inOrder = isConsecutive ? numbers : orderShownBy(statements.facts, numbers);
  const isNamedBySize = !inOrder && statements.facts.some((fact) => contains(fact, isRanked));
  if (isNamedBySize && nodes.some(isNamed)) unclear('they are named both by size and by order');
  requireClearNames(nodes, group);
  const isOther = (node: Expr) => applies(node, otherMember);
  if (
    contains(statements.subject, isOther) &&
    statements.facts.some((one) => contains(one, isOther))
  )
    unclear('after both are named, "the other" may be either');
  if (numbers.length > 2) requireNoPairMeant(statements);

  const spell = (node: Expr): Expr => {
    if (isWholeGroup(node)) return list(numbers);
    if (applies(node, eachOf))
      return list(numbers.map((one) => saidOf(itemAt(childrenOf(node), 1), one)));
    if (applies(node, endMembers)) {
      const [length, direction] = [countIn(node, 0), countIn(node, 1)];
      if (!isConsecutive || length >= numbers.length) unclear('they are no part of a run');
      return list(direction > 0 ? numbers.slice(0, length) : numbers.slice(-length));
    }
    if (isRanked(node) && (inOrder ?? isNamedBySize)) {
      const rank = countIn(node, 1);
      return (
        (inOrder ?? numbers).at(operationOf(node)?.name === 'largest' ? -rank : rank - 1) ??
        unclear('there are fewer')
      );
    }
    // The integers have no first two, so those of the run are meant.
    if (isConsecutive && applies(node, lowestFew, highestFew) && isOfAllIntegers(node)) {
      fail('notation', 'the integers have no end');
    }
    if (applies(node, numbersThat)) unclear('other numbers are described too');
    if (applies(node, successor, predecessor) && isConsecutive)
      unclear('it may be the next of the run');
    const isShareAlone = (side: Expr) =>
      isCall(withoutSign(side), 'percent') || (side.kind === 'binary' && side.isSpoken === true);
    if (sidesOf(node)?.some(isShareAlone)) unclear('a share may be of the other number');
    if (applies(node, spread)) return spreadOf(childrenOf(spell(itemAt(childrenOf(node), 0))));
    return memberNamed(node, group) ?? mapChildren(node, spell);
  };
  const stated = statements.facts.filter((fact) => !applies(fact, aGroup));
  const { subject, facts } = mapStatements({ ...statements, facts: stated }, spell);
  const ascending = numbers
    .slice(1)
    .map((next, index) => relation(itemAt(numbers, index), '<', next));
  return {
    subject: isWholeGroup(statements.subject) ? theNumbersFound(subject) : subject,
    facts: [...facts, ...group.facts, ...(isNamedBySize ? ascending : [])],
    isReal: true,
  };
}

/** "One number is 5 more than another" shows which is the larger. Smallest first. */
function orderShownBy(facts: readonly Expr[], numbers: Expr[]): Expr[] | undefined {
  const shown = facts.flatMap((fact) => {
    const [one, side] = sidesOf(fact) ?? [];
    if (!one || !applies(one, oneMember) || side?.kind !== 'binary') return [];
    const isGap =
      applies(side.left, otherMember) && side.right.kind === 'number' && side.right.value.gt(0);
    return isGap && /[-+]/.test(side.operator) ? side.operator : [];
  });
  return shown.length === 0 ? undefined : shown[0] === '-' ? numbers : numbers.toReversed();
}

function groupIn(nodes: Expr[]): Group | undefined {
  const [declared, ...others] = nodes.filter((node) => applies(node, aGroup));
  if (others.length > 0)
    fail('unsupported', 'the question may be about more than one group of numbers');
  if (!declared) {
    // "One number is twice another" speaks of two.
    const hasOther = nodes.some((node) => applies(node, otherMember, secondMember));
    return hasOther ? { numbers: NAMES.slice(0, 2), isConsecutive: false, facts: [] } : undefined;
  }
  const [size, step] = [countIn(declared, 0), countIn(declared, 1)];
  if (step === 0 && size > NAMES.length)
    fail('unsupported', 'so many unknown numbers are not covered');
  const first = itemAt(NAMES, 0);
  const numbers = Array.from({ length: size }, (_, index) => {
    if (step === 0 || index === 0) return itemAt(NAMES, index);
    return enclose(binary(first, '+', literal(index * step)));
  });
  const [broad, narrow] = [true, false].map((isWhole) =>
    conjuncts(itemAt(childrenOf(declared), 2)).filter(
      (one) => applies(one, isInteger, isEven, isOdd) === isWhole,
    ),
  );
  // In a run, the rest are whole, even or odd if the first is.
  const facts = [
    ...(step === 0 ? numbers : [first]).flatMap((number) =>
      (broad ?? []).map((one) => saidOf(one, number)),
    ),
    ...numbers.flatMap((number) => (narrow ?? []).map((one) => saidOf(one, number))),
  ];
  return { numbers, isConsecutive: step > 0, facts };
}

const isOfAllIntegers = (few: Expr) =>
  propertiesOf(itemAt(childrenOf(few), 0)).every((one) => applies(one, isInteger, isNatural));

const isWholeGroup = (node: Expr) => applies(node, aGroup, theGroup, them) || isBareKind(node);

/** "The larger", "the smallest of the integers". With no noun after it, it was read as said of options. */
function isRanked(node: Expr): boolean {
  const [among] = /^(?:largest|smallest)$/.test(operationOf(node)?.name ?? '')
    ? childrenOf(node)
    : [];
  return among !== undefined && (isWholeGroup(among) || applies(among, theOptions));
}

function requireClearNames(nodes: Expr[], { numbers, isConsecutive, facts }: Group): void {
  const isOne = (node: Expr) => applies(node, oneMember) || nameOf(node) === nameOf(THE_NUMBER);
  const [ones, hasOther] = [
    nodes.filter(isOne).length,
    nodes.some((node) => applies(node, otherMember)),
  ];
  if (ones > 1) unclear('"one" may be another each time');
  if ((ones > 0 || hasOther) && (isConsecutive || numbers.length > 2))
    unclear('"one" and "the other" may be any');
  if (hasOther && (ones === 0 || nodes.some((node) => applies(node, nthMember, secondMember)))) {
    unclear('"the other" follows no "one"');
  }
  const isMiscounted = (node: Expr) =>
    applies(node, theGroup) && childrenOf(node).length > 0 && countIn(node, 0) !== numbers.length;
  // "The even integer" may pick some of the numbers.
  const isNarrower = (node: Expr) =>
    isBareKind(node) &&
    propertiesOf(node).some(
      (one) => !facts.some((fact) => operationOf(fact)?.name === operationOf(one)?.name),
    );
  if (nodes.some(isMiscounted) || nodes.some(isNarrower)) unclear('they are described in two ways');
}

/** Once two of the numbers have been named, "their sum" and "the smaller" may be of that pair. */
function requireNoPairMeant({ subject, facts }: Statements): void {
  const isMember = (node: Expr) => applies(node, nthMember, middleMember) || isRanked(node);
  const named = facts.flatMap(nodesOf).filter(isMember);
  const isBareRank = (node: Expr) =>
    isRanked(node) && applies(itemAt(childrenOf(node), 0), theOptions);
  const isSpokenOfLater =
    [subject, ...facts].some((part) => contains(part, (node) => applies(node, them))) ||
    (contains(subject, isBareRank) && !named.some(isRanked));
  if (named.length > 1 && isSpokenOfLater) unclear('it may be of two of the numbers, or of all');
}

function memberNamed(node: Expr, { numbers, isConsecutive }: Group): Expr | undefined {
  if (applies(node, oneMember) || nameOf(node) === nameOf(THE_NUMBER)) return numbers[0];
  if (applies(node, otherMember, secondMember)) return numbers[1];
  if (applies(node, theOptions)) return list(numbers);
  if (applies(node, middleMember)) {
    return (
      (isConsecutive ? numbers[(numbers.length - 1) / 2] : undefined) ??
      unclear('none is in the middle')
    );
  }
  if (!applies(node, nthMember)) return undefined;
  const position = countIn(node, 0);
  return numbers.at(position > 0 ? position - 1 : position) ?? unclear('there are fewer');
}

function spreadOf([first, second, ...others]: Expr[]): Expr {
  return first && second && others.length === 0
    ? call('abs', binary(first, '-', second))
    : unclear('only two numbers have a difference');
}
