import {
  call,
  childrenOf,
  contains,
  enclose,
  type Expr,
  isBinary,
  isCall,
  list,
  literal,
  nodesOf,
  relation,
  symbolsOf,
  withoutSign,
} from '@quaestio/math';
import { askValue, type Clause, given, unknowns, wanted } from '../core/clause.js';
import {
  allOf,
  BLANK,
  hasSymbol,
  isNumeral,
  isPlainFraction,
  mentions,
  nameOf,
  sidesOf,
} from '../values/terms.js';
import { common } from './common-words.js';
import { direction } from './givens.js';
import { LABEL_WORDS } from './label-words.js';
import { type Label, labelled, pointer } from './labels.js';
import { asCollection, describedCollection, items, listName, namesEach } from './lists.js';
import {
  anyPunctuation,
  asDefinition,
  asFormula,
  aVariable,
  formula,
  isStatement,
  punctuation,
  relationInNotation,
  stop,
} from './notation.js';
import { either, isSame, keeping, optional, type Parser, shared } from './parser.js';
import {
  anyNumberOf,
  itself,
  maybe,
  perhaps,
  type Phrase,
  phrase,
  repeated,
  rule,
} from './rule.js';
import { type Change, type Heading, type Instruction, type NamedFunction, slots } from './slots.js';
import { equations, statement } from './statements.js';

const { term } = slots;

/** "What is", "Calculate:". Dozens of rules open with it, so it is read once. */
export const request: Phrase = {
  parse: shared(
    () => phrase([common.whatIs, common.find], maybe(',?', 'courtesy', ',?'), ':?').parse,
  ),
};

export const someUnknowns: Parser<Clause> = shared(() =>
  rule([repeated(aVariable, [',', 'and'])], unknowns),
);

/** One word, as in "Which is prime?", is said of an option, and names no collection. */
const askedCollection = keeping(describedCollection, (_, start, end) => end - start > 1);

const subject: Parser<Expr> = shared(() => either(term, askedCollection, slots.subject));

/** An instruction that takes one formula, which must be what `name` calls it. */
export function onFormula(
  name: Label | undefined,
  take: (shown: Expr) => Clause[] | undefined,
): Instruction {
  return (item) => {
    const shown = asFormula(item);
    return shown && (name?.fits(shown) ?? true) ? take(shown) : undefined;
  };
}

/** A heading that says what is done with the value that its question asks for. */
export function onAskedValue(change: Change): Heading {
  return ([only, ...others]) => {
    const isOneValue = only?.kind === 'ask' && only.task === 'value' && others.length === 0;
    return isOneValue ? valueOrNothing(change(only.subject)) : undefined;
  };
}

const valueOrNothing = (asked: Expr | undefined) => asked && askValue(asked);

/**
 * "Find the square root: 9 + √49" and "Find the double: 2 × 7" may only name what the exercise
 * does. Unless its sign stands over the whole, applying it is a reading too, and the two must agree.
 */
function mayOnlyName(named: NamedFunction, shown: Expr): boolean {
  if (contains(shown, (node) => named.isShownBy?.(node) ?? false)) return true;
  const isOneNumber =
    isNumeral(shown) ||
    isPlainFraction(shown) ||
    isCall(withoutSign(shown), 'mixed', 'percent', 'degrees');
  const isCalculation =
    symbolsOf(shown).every((name) => name === 'e') && shown.kind !== 'matrix' && !isOneNumber;
  return isCalculation && named.of(shown) !== undefined;
}

/** "Find the square root: 81", "Evaluate each expression. 2 + 3". */
const findingInstruction: Parser<Instruction> = shared(() => {
  const itsOperand = optional(rule([maybe(',', 'ifItExists', ','), ['of', 'in'], pointer], itself));
  const found = phrase(request, maybe('the', 'resultOf'), maybe(['the', 'each']), 'following?');
  const anyFunction = either(slots.closeFunction, slots.wideFunction);
  return either<Instruction>(
    rule(
      [request, 'the?', 'resultOf?', pointer, 'forTheGiven?'],
      (name) => (item: Expr) =>
        isStatement(item) ? undefined : valueOrNothing(labelled(name, item)),
    ),
    rule(
      [common.find, maybe('the', ['following', 'answer']), 'forTheGiven?', stop],
      () => (item: Expr) => (isStatement(item) ? undefined : askValue(item)),
    ),
    rule([found, anyFunction, itsOperand], (named, name) =>
      onFormula(name, (shown) =>
        named.isShownBy?.(shown) ? undefined : valueOrNothing(named.of(enclose(shown))),
      ),
    ),
    rule([found, anyFunction], (named) =>
      onFormula(undefined, (shown) => (mayOnlyName(named, shown) ? askValue(shown) : undefined)),
    ),
    rule(
      [found, slots.aggregate, optional(rule([['of', 'in', common.forEach], listName], itself))],
      (named, name) => (item: Expr) => {
        const members = asCollection(item);
        return members && namesEach(name, members) ? valueOrNothing(named.of(members)) : undefined;
      },
    ),
  );
});

/** An instruction, then perhaps how to work or answer, then the exercise. */
function instructed(): Parser<Clause[]> {
  const item = either(
    term,
    equations,
    rule([relationInNotation, 'and', relationInNotation], (first, second) =>
      enclose(allOf([first, second])),
    ),
    rule([items], (all) => list(all)),
    rule([statement], (fact) => (isStatement(fact) ? fact : undefined)),
  );
  const directions = anyNumberOf(rule([anyPunctuation, 'then?', direction], itself));
  const withItem = (take: Instruction, how: Clause[][], shown: Expr) => {
    const clauses = take(shown);
    // "In base 2" before a numeral may be the numeral's own.
    const namesBase = how.flat().some((clause) => clause.kind === 'wanted' && clause.wanted.radix);
    return clauses && !namesBase ? [...clauses, ...how.flat()] : undefined;
  };
  const setApart = keeping(
    punctuation,
    ({ tokens }, start, end) => end > start || /^[?.:]$/.test(tokens[start - 1]?.text ?? ''),
  );
  return either(
    rule([slots.instruction, directions, anyPunctuation, item], withItem),
    rule([findingInstruction, directions, { parse: setApart }, item], withItem),
    rule([common.find, ',', direction, { parse: setApart }, term], (how, shown) => [
      ...askValue(shown),
      ...how,
    ]),
  );
}

/** An instruction above a question that asks for just the same adds nothing to it. */
export function repeatedInstruction(): Parser<Heading> {
  return rule([either(slots.instruction, findingInstruction)], (take): Heading => (clauses) => {
    const asked = clauses.find((clause) => clause.kind === 'ask');
    const saysSame = (item: Expr) => isSame(take(item), [asked]);
    return asked && [asked.subject, ...childrenOf(asked.subject).slice(0, 1)].some(saysSame)
      ? clauses
      : undefined;
  });
}

/** "f(x) = x² + 2x" at "x = -1": its right side, if the values are for just its variables. */
function definitionAt(stated: Expr, values: Expr): Clause[] | undefined {
  const [head, body] = childrenOf(asDefinition(stated) ?? allOf([]));
  if (!head || !body) return undefined;
  const lettersOf = (expr: Expr) => symbolsOf(expr).sort().join();
  const fits =
    lettersOf(values) === lettersOf(body) &&
    (head.kind !== 'apply' || lettersOf(head) === lettersOf(body));
  return fits ? [given(values), ...askValue(body)] : undefined;
}

/** "3 m = __ cm". As an equation, "3 m = __ kg" would have a solution too. */
function conversionIn(fact: Expr): Clause[] | undefined {
  const sides = sidesOf(fact) ?? [];
  const [known, sought] = [false, true].map((isBlank) =>
    sides.find((side) => mentions(side, BLANK) === isBlank),
  );
  const [size, unit] = sought && isBinary(sought, '*') ? childrenOf(sought) : [];
  const isUnit = unit && !hasSymbol(unit) && contains(unit, ({ kind }) => kind === 'unit');
  return known && size?.kind === 'symbol' && nameOf(size) === nameOf(BLANK) && isUnit
    ? [...askValue(known), wanted({ unit })]
    : undefined;
}

/** "7 + __ = 19", and "__% of 8 = 2", which asks for a percentage. */
export function blankIn(fact: Expr): Clause[] | undefined {
  if (!sidesOf(fact) || !mentions(fact, BLANK)) return undefined;
  const percent = nodesOf(fact).find((node) => isCall(node, 'percent') && mentions(node, BLANK));
  // In "what percent is 60 more than 50", the percentage is not one side of an equation.
  const isBare = percent && childrenOf(fact).includes(percent);
  if (isBare && !childrenOf(fact).some((side) => isNumeral(side) || isPlainFraction(side)))
    return undefined;
  const sought = percent
    ? [
        given(relation(BLANK, '≥', literal(0))),
        ...askValue(call('percent', BLANK)),
        wanted({ forms: ['percent'] }),
      ]
    : askValue(BLANK);
  return conversionIn(fact) ?? [given(fact), ...sought];
}

/** A sentence that asks for a value, in any of the usual word orders. */
export const valueQuestion = (): Parser<Clause[]> =>
  either<Clause[]>(
    instructed(),
    rule([request, subject], askValue),
    rule([request, subject, common.equalTo], askValue),
    rule([request, 'resultOf?', slots.form, ',?', subject], (how, asked) =>
      how.radix ? undefined : [...askValue(asked), wanted(how)],
    ),
    rule(
      [request, maybe('the', 'values', 'of'), relationInNotation, ',?', common.suppose, equations],
      definitionAt,
    ),
    rule([common.what, 'does', term, common.equals], askValue),
    rule(
      [request, maybe('the', 'values'), common.suppose, equations, ':', formula],
      (values, shown) => [given(values), ...askValue(shown)],
    ),
    rule(
      [
        request,
        'the',
        'resultOf',
        perhaps('the', LABEL_WORDS.aPolynomial),
        relationInNotation,
        common.suppose,
        ':',
        equations,
      ],
      definitionAt,
    ),
    rule(
      [
        request,
        perhaps(['each', 'this'], perhaps(LABEL_WORDS.anyExpression)),
        common.using,
        'the',
        'following?',
        'values',
        'following?',
        stop,
        term,
        [';', ','],
        perhaps(common.suppose),
        equations,
      ],
      (shown, values) => [given(values), ...askValue(shown)],
    ),
    rule([common.substitute, equations, ['in', 'to'], term], (values, expr) => [
      given(values),
      ...askValue(expr),
    ]),
    rule([subject, ['is', phrase('is', common.equalTo), common.equals, common.equalTo]], askValue),
    rule([common.forWhat, slots.described], askValue),
    rule([statement], blankIn),
    rule([[request, phrase(common.fillIn, anyPunctuation)], statement], blankIn),
  );
