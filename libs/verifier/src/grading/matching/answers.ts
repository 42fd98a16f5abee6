import { type Expr, itemAt, list, mapChildren, symbol, unless } from '@quaestio/math';
import {
  different,
  doubting,
  equivalent,
  type Finding,
  inAnyOrder,
  inOrder,
  isMatch,
  undecided,
  withoutRepeats,
} from '../finding.js';
import { inWantedForm } from '../forms/wanted-form.js';
import type { Answer, Part } from '../reading/answer.js';
import type { Setting } from '../setting.js';
import { matchAsAlternatives, NOT_SOLVED, wantsSolved } from './alternatives.js';
import { plainOrder } from './estimate.js';
import { ANY_FAILURE } from './formulas.js';
import { withKeysConstants } from './free-constants.js';
import { sectionsOf, underSameWords } from './labels.js';
import { withKeysLetters } from './letters.js';
import { matchParts, nameOf } from './parts.js';
import { isSameSet, isSetNotation, realSetOf } from './real-sets.js';

/** Compares one reading of the key with one reading of the answer. */
export function matchAnswers(key: Answer, proposed: Answer, setting: Setting): Finding {
  const given = setting.isStrict
    ? proposed
    : withKeysConstants(key, withKeysLetters(key, proposed, 'freedom', setting.question));
  const finding = matchShapes(key, given, setting);
  const recased = isMatch(finding) ? given : withKeysLetters(key, given, 'case', setting.question);
  if (recased !== given && isMatch(matchShapes(key, recased, setting))) {
    return undecided('The answers differ only in capital letters, which may be other variables.');
  }
  return inWantedForm(finding, key, given, setting);
}

function matchShapes(key: Answer, given: Answer, setting: Setting): Finding {
  return (
    matchAsSections(key, given, setting) ??
    matchAsSets(key, given, setting) ??
    matchAsRanking(key, given, setting) ??
    matchAsAlternatives(key, given, setting) ??
    matchAsLists(key, given, setting)
  );
}

/** A ranking may be written as `b < a < c` or as `b, a, c`. */
function matchAsRanking(key: Answer, given: Answer, setting: Setting): Finding | undefined {
  const rankingOf = ({ parts: [only, other] }: Answer) => {
    if (only?.value.kind !== 'relation' || other) return undefined;
    const signs = only.value.comparators.join('');
    const isRanking = /^<<+$/.test(signs) || (/^>>+$/.test(signs) && setting.asks('order'));
    const { operands } = only.value;
    const isFalse = operands
      .slice(1)
      .some(
        (next, at) => plainOrder(itemAt(operands, at), next) === (signs.startsWith('<') ? 1 : -1),
      );
    return isRanking && !isFalse ? operands.map((value) => ({ value })) : undefined;
  };
  const [a, b] = [rankingOf(key), rankingOf(given)];
  if (!(a && given.parts.length > 1) && !(b && key.parts.length > 1)) return undefined;
  const finding = inOrder<Part>(a ?? key.parts, b ?? given.parts, (x, y) =>
    matchParts(x, y, setting),
  );
  return isMatch(finding) ? finding : undefined;
}

/** Sets under different labels are compared one by one, and never joined. */
function matchAsSections(key: Answer, given: Answer, setting: Setting): Finding | undefined {
  if (![...key.parts, ...given.parts].some(({ value }) => isSetNotation(value))) return undefined;
  const [a, b] = [sectionsOf(key), sectionsOf(given)];
  if (a.length === 1 && b.length === 1) return undefined;
  const match = (x: Answer, y: Answer) => matchAsSets(x, y, setting) ?? matchAsLists(x, y, setting);
  if (a.length > 1 && b.length > 1) return inAnyOrder(a, b, match);
  // Only their order tells what values without labels answer.
  const singly = ({ parts, joiner }: Answer) => parts.map((part) => ({ joiner, parts: [part] }));
  return inOrder(a.length > 1 ? a : singly(key), b.length > 1 ? b : singly(given), match);
}

function matchAsSets(key: Answer, given: Answer, setting: Setting): Finding | undefined {
  const parts = [...key.parts, ...given.parts];
  if (!parts.some(({ value }) => isSetNotation(value))) return undefined;
  if (new Set(parts.flatMap(({ unit }) => (unit ? JSON.stringify(unit) : []))).size > 1)
    return undefined;
  return unless(ANY_FAILURE, () => {
    const [a, b] = [realSetOf(key), realSetOf(given)];
    if (!isSameSet(a, b)) return different('The sets of numbers differ.');
    if (b.isUnsolved && !a.isUnsolved && wantsSolved(setting)) return undecided(NOT_SOLVED);
    const same = equivalent('Both describe the same set of numbers.');
    const finding = underSameWords(same, [key.parts[0], given.parts[0]], setting);
    return new Set([...a.unknowns, ...b.unknowns]).size > 1
      ? doubting(finding, 'The ranges are equal, but they are given to different unknowns.')
      : finding;
  });
}

function matchAsLists(key: Answer, given: Answer, setting: Setting): Finding {
  const match = (a: Part, b: Part) => matchParts(a, b, setting);
  const exactly = (a: Part, b: Part) => matchParts(a, b, { ...setting, isStrict: true });
  const [a, b] = [membersOf(key, given, exactly), membersOf(given, key, exactly)];
  const finding = inAnyOrder(a, b, match);
  if (!isMatch(finding) || a.length === 1) return finding;

  const hasRelations = a.some(({ value }) => value.kind === 'relation');
  if (
    (hasRelations || isAssignment(a) || isAssignment(b)) &&
    (key.joiner === 'or') !== (given.joiner === 'or')
  ) {
    return doubting(finding, 'One answer wants all of its parts, and the other any one of them.');
  }
  if (isAssignment(a) && isAssignment(b))
    return pairsKept(a, b, match) ? finding : different('The values are paired differently.');
  if (isMatch(inOrder(a, b, match))) return finding;
  if (isAssignment(a) || isAssignment(b)) {
    return doubting(finding, 'The values are the same, but it is unclear which unknown has which.');
  }
  const isBare = (answer: Answer) =>
    answer.parts.length > 1 && answer.parts.every(({ name, label }) => !name && !label);
  const isListed = isBare(given) || (given.parts.length === 1 && setting.asks('order'));
  if (!isBare(key) || !isListed || setting.question === '') return finding;
  if (setting.asks('order'))
    return different('The values are in another order than the one asked for.');
  return setting.asks('set') || [key, given].some(({ joiner }) => joiner === 'or')
    ? finding
    : doubting(finding, 'The values are the same, but the question may want them in order.');
}

const namesOf = (parts: Part[]) => parts.flatMap(({ name }) => (name ? nameOf(name) : []));

/** Values for several unknowns, as opposed to several values of one (`x_1`, `x_2`). */
function isAssignment(parts: Part[]): boolean {
  return new Set(namesOf(parts).map((name) => name.replace(/_.*/, ''))).size > 1;
}

/** `x = 1, y = 2 or x = 3, y = 4` holds two solutions, whose values must stay together. */
function pairsKept(a: Part[], b: Part[], match: (a: Part, b: Part) => Finding): boolean {
  const size = new Set(namesOf(a)).size;
  const solutionsOf = (parts: Part[]) =>
    parts.flatMap((_, index) => (index % size === 0 ? [parts.slice(index, index + size)] : []));
  return isMatch(inAnyOrder(solutionsOf(a), solutionsOf(b), (x, y) => inAnyOrder(x, y, match)));
}

/** The values of an answer, in the shape that the other answer gives them. */
function membersOf(answer: Answer, other: Answer, match: (a: Part, b: Part) => Finding): Part[] {
  const parts = withSharedUnit(withSharedRoots(answer.parts));
  const [only] = parts;
  const set = only && parts.length === 1 ? listedSetOf(only.value) : undefined;
  if (only && set) {
    return withoutRepeats(
      set.map((value) => ({ ...only, name: undefined, value })),
      match,
    );
  }
  const isTuple = ({ value }: Part) => value.kind === 'list' && value.brackets === '()';
  if (other.parts.every(isTuple) && isAssignment(parts))
    return asTuples(parts, other.parts[0]?.name);
  // A number may be repeated to show its multiplicity, but a repeated point adds nothing.
  return answer.joiner === 'or' || (parts.length > other.parts.length && parts.every(isTuple))
    ? withoutRepeats(parts, match)
    : parts;
}

function listedSetOf(value: Expr): Expr[] | undefined {
  if (value.kind === 'list') return value.brackets === '{}' ? value.items : undefined;
  const isMembership = value.kind === 'relation' && value.comparators.join() === '∈';
  return isMembership && value.operands[1] ? listedSetOf(value.operands[1]) : undefined;
}

/** `x_1 = 2, x_2 = 3` numbers the roots of one unknown in no particular order. */
function withSharedRoots(parts: Part[]): Part[] {
  const areRoots =
    parts.length > 1 &&
    parts.every(({ name }) => name?.kind === 'symbol' && /^[xyztr]_\d$/.test(name.name));
  const stem = (expr: Expr): Expr =>
    expr.kind === 'symbol' ? symbol(expr.name.charAt(0)) : mapChildren(expr, stem);
  return areRoots && !isAssignment(parts)
    ? parts.map((part) => ({ ...part, name: part.name && stem(part.name) }))
    : parts;
}

/** The unit of "3 and 4 cm" belongs to both. */
function withSharedUnit(parts: Part[]): Part[] {
  const unit = parts.at(-1)?.unit;
  const isShared = parts
    .slice(0, -1)
    .every((part) => !part.unit && !part.name && !part.label && !part.noun);
  return unit && isShared ? parts.map((part) => ({ ...part, unit })) : parts;
}

/** `y = 3, x = 7` as `(7, 3)`: in the order of the tuple's own name, or else the alphabet's. */
function asTuples(parts: Part[], tupleName: Expr | undefined): Part[] {
  const names =
    tupleName?.kind === 'list' ? tupleName.items.map(nameOf) : [...new Set(namesOf(parts))].sort();
  const tuples: Part[] = [];
  for (let start = 0; start < parts.length; start += names.length) {
    const group = parts.slice(start, start + names.length);
    const items = names.flatMap(
      (each) => group.find(({ name, unit }) => name && !unit && nameOf(name) === each)?.value ?? [],
    );
    if (items.length !== names.length) return parts;
    tuples.push({ value: list(items, '()') });
  }
  return tuples;
}
