import {
  atomsIn,
  childrenOf,
  contains,
  evaluate,
  exponentOf,
  type Expr,
  fail,
  isBinary,
  isCall,
  itemAt,
  literal,
  mapChildren,
  nodesOf,
  relation,
  substitute,
  symbol,
  symbolsOf,
  unless,
} from '@quaestio/math';
import { inParts, type Statements } from '../../core/clause.js';
import { applies, defineMention } from '../../core/operation.js';
import { hasSymbol, isPlaceholder, nameOf, sidesOf } from '../../values/terms.js';
import { nameOfWord } from '../../words/word.js';
import { figureWith } from './operations.js';
import { dimensionOf, type Shape, SHAPES } from './shapes.js';
import { w } from './words.js';

/** `aFigure(its kind or nothing, …what is stated of it)`. */
export const aFigure = defineMention('aFigure', 'a figure stands where a value should');
/** `measureOf(name, figure)`. */
export const measureOf = defineMention(
  'measureOf',
  'the question names a measure, but nothing that has it',
);

const isShapeName = (name: string): name is keyof typeof SHAPES => Object.hasOwn(SHAPES, name);

/** Turns every mention of the one figure that a question is about into facts on its measures. */
export function withFigureAsFacts(statements: Statements): Statements {
  const nodes = [statements.subject, ...statements.facts].flatMap(nodesOf);
  const figures = nodes.filter((node) => applies(node, aFigure)).map(childrenOf);
  if (figures.length === 0) return statements;
  const wordsOf = (parts: Expr[]) => nameOf(itemAt(parts, 0)).split(' ');
  const named = figures.filter((parts) => wordsOf(parts)[0]);
  const [kind = '', ...otherKinds] = new Set(named.map((parts) => wordsOf(parts)[0]));
  // A carpet is not the room that it lies in.
  const things = new Set(figures.flatMap((parts) => wordsOf(parts)[1] ?? []));
  const isOfOneThing = things.size === Number(named.some((parts) => wordsOf(parts)[1]));
  if (!isShapeName(kind))
    return fail('notation', 'the question names a measure, but nothing that has it');
  if (
    otherKinds.length > 0 ||
    !isOfOneThing ||
    named.filter((parts) => parts.length > 1).length > 1
  ) {
    fail('unsupported', 'the question may be about more than one figure');
  }

  const rewrite = (expr: Expr): Expr =>
    applies(expr, measureOf) ? itemAt(childrenOf(expr), 0) : mapChildren(expr, rewrite);
  const stated = figures.flatMap((parts) => parts.slice(1));
  const subject = rewrite(statements.subject);
  const facts = [...statements.facts.filter((fact) => !applies(fact, aFigure)), ...stated].map(
    rewrite,
  );
  const mentioned = [...nodes.filter((node) => applies(node, measureOf)), ...stated].map((node) =>
    nameOf(itemAt(childrenOf(node), 0)),
  );
  const measures = [...new Set(mentioned)];
  for (const thing of things) requireMeasuresOfFace(thing, kind, measures);
  // Its parts may be given by letters, which the topic of triangles reads.
  if (
    kind === 'triangle' &&
    measures.join() === 'area' &&
    facts.length === 3 &&
    stated.length === 0
  )
    fail('notation', 'no measure of the triangle is named');
  const sizes = facts
    .map(sidesOf)
    .filter((sides) => sides !== undefined)
    .filter(([name]) => measures.includes(nameOf(name)));
  const asked = applies(subject, inParts) ? childrenOf(subject) : [subject];
  if (
    sizes.some(
      ([name, size]) => !hasSymbol(size) && asked.some((one) => nameOf(one) === nameOf(name)),
    )
  ) {
    fail('unsupported', 'the measure that is asked for has the same name as one that is given');
  }
  // "Twice the width" has the unit of the width.
  requireFittingUnits(sizes.filter(([, size]) => !isMultipleOfMeasure(size)));

  const shape = SHAPES[kind].find(({ lengths, formulas }: Shape) =>
    measures.every((name) => lengths.includes(name) || name in formulas),
  );
  if (!shape) return fail('unsupported', 'these measures of this figure are not covered');
  const positives = [...new Set([...shape.lengths, ...measures])].map((name) =>
    relation(symbol(name), '>', literal(0)),
  );
  return {
    subject,
    facts: [...facts, figureWith(nameOfWord(w[kind]), shape, measures), ...positives],
    isReal: true,
  };
}

/** Things whose height lies in their face, by the last word of their names. */
const UPRIGHT = new Set(
  `poster postcard envelope paper plywood screen door page photo photograph wall window flag sign mirror
  frame tile shingle glass cartaz papel porta tela parede janela placa cartel puerta pantalla pared ventana`.split(
    /\s+/,
  ),
);

/** A room's height is no side of its floor, and a round table may be long across or around. */
function requireMeasuresOfFace(thing: string, kind: string, measures: string[]): void {
  const risesFromFace =
    measures.includes('height') && !measures.includes('base') && !UPRIGHT.has(thing);
  if (risesFromFace || (kind === 'circle' && measures.includes('length')))
    fail('unsupported', 'it is unclear which way the thing is measured');
}

const isMultipleOfMeasure = (size: Expr) =>
  hasSymbol(size) &&
  symbolsOf(size).every(isPlaceholder) &&
  !contains(size, (node) => isBinary(node, '+', '-'));

/** Either no measure has a unit, or each has one of its own dimension. */
function requireFittingUnits(sizes: [name: Expr, size: Expr][]): void {
  const fits = sizes.map(([name, size]) => {
    if (contains(size, (node) => isCall(node, 'percent', 'degrees')) && !hasSymbol(size))
      return 'wrong';
    // In "3 cm more than the width", it is the 3 that must fit.
    const measures = symbolsOf(size)
      .filter(isPlaceholder)
      .map((other) => [other, literal(0)] as const);
    const value = unless(['unsupported', 'undefined'], () =>
      evaluate(substitute(size, new Map(measures))),
    );
    const [base, ...others] = value ? atomsIn(value).filter(({ kind }) => kind === 'unit') : [];
    if (!base || !value) return 'bare';
    const hasDimension = value.numerator.every((term) =>
      exponentOf(term, base).equals(dimensionOf(nameOf(name))),
    );
    return base.name === 'm' && others.length === 0 && hasDimension ? 'fitting' : 'wrong';
  });
  if (fits.includes('wrong') || new Set(fits).size > 1)
    fail('unsupported', 'the units of the measures do not fit together');
}
