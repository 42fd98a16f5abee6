import {
  type Exact,
  type Expr,
  fail,
  isCall,
  nodesOf,
  toExpression,
  withoutSign,
} from '@quaestio/math';
import type { Word } from '../words/word.js';
import { isConstantNamed } from './terms.js';

/**
 * - `real`, `complex`: a number. `formula`: it has a letter in it.
 * - `numeral`: a number written in another base.
 * - `percentage`, `angle`, `amount`: a number with its %, its angle's measure or its unit.
 */
export type ScalarKind =
  'real' | 'complex' | 'formula' | 'numeral' | 'percentage' | 'angle' | 'amount';

/** A single value, in plain notation that may still have to be worked out. */
export interface Scalar {
  kind: ScalarKind;
  plain: Expr;
  /** As the question wrote it, where it is one of several that the question listed. */
  written?: Expr;
}

/** A `list` keeps its order and its repeats. */
export interface Tuple<Kind extends string = 'point' | 'vector' | 'ratio' | 'list'> {
  kind: Kind;
  parts: Scalar[];
}

export interface Matrix {
  kind: 'matrix';
  rows: Scalar[][];
}

export interface FunctionOfOne {
  kind: 'function';
  variable: string;
  /** Its formula, with the variable left free. */
  plain: Expr;
  /** What the variable stands for outside, if the question gave it a value. */
  point: Expr | undefined;
}

export interface Bound {
  value: Exact;
  isIncluded: boolean;
}

/** A missing bound is infinite. A single point has the same value at both ends. */
export interface Span {
  from?: Bound;
  to?: Bound;
}

/** All that an unknown can be: a few values, intervals of reals, or integers to be walked through. */
export type Members =
  | { kind: 'finite'; values: Exact[] }
  | { kind: 'region'; intervals: Span[] }
  | { kind: 'integers'; intervals: Span[]; walk: (direction: 1 | -1) => Iterable<Exact> };

export interface NumberSet {
  kind: 'set';
  members: Members;
  /** The unknown that takes these values. */
  unknown?: string;
}

/** The values of several unknowns, with one row for each solution. */
export interface Assignments {
  kind: 'assignments';
  names: string[];
  rows: Exact[][];
}

export interface Truth {
  kind: 'truth';
  /** Undefined when it depends on an unknown. */
  holds: boolean | undefined;
}

export interface ClockTime {
  kind: 'clock';
  minutes: number;
  /** 12 with AM or PM, 24 on a 24-hour clock, 0 when the text does not show which. */
  cycle: 0 | 12 | 24;
}

export interface Temperature {
  kind: 'temperature';
  plain: Expr;
  scale: 'C' | 'F' | 'K';
}

/** Every function with this derivative: `plain` plus a constant. */
export interface Antiderivative {
  kind: 'antiderivative';
  variable: string;
  integrand: Expr;
  plain: Expr;
}

/** The points of the plane at which a·x + b·y = c. */
export interface Line {
  kind: 'line';
  a: Exact;
  b: Exact;
  c: Exact;
  /** The point that it was drawn through, if any. */
  point?: [x: Exact, y: Exact];
}

/** One of a few answers in words, such as "parallel". */
export interface Finding {
  kind: 'finding';
  word: Word;
  /** The other answers that the question allowed. */
  rivals: readonly Word[];
  /** Set if the question can also be answered by yes or no. */
  affirms?: boolean;
}

/** A result whose way of writing is what was asked for, such as partial fractions or a standard form. */
export interface Written {
  kind: 'written';
  shown: Expr;
}

/** What a phrase can stand for. An operation says which kinds it takes, and refuses the rest. */
export type Value =
  | Scalar
  | Tuple
  | Matrix
  | FunctionOfOne
  | NumberSet
  | Assignments
  | Truth
  | Finding
  | ClockTime
  | Temperature
  | Antiderivative
  | Written
  | Line;

const SCALAR_KINDS: ReadonlySet<string> = new Set<ScalarKind>([
  'real',
  'complex',
  'formula',
  'numeral',
  'percentage',
  'angle',
  'amount',
]);

export const isScalar = (value: Value): value is Scalar => SCALAR_KINDS.has(value.kind);

export const truth = (holds: boolean | undefined): Truth => ({ kind: 'truth', holds });

export const finiteSet = (values: Exact[], unknown?: string): NumberSet => ({
  kind: 'set',
  members: { kind: 'finite', values },
  unknown,
});

/** Plain notation as a value, of the kind that its signs show. */
export function scalar(plain: Expr): Scalar {
  return { kind: kindOf(plain), plain };
}

export const scalarOf = (value: Exact): Scalar => scalar(toExpression(value));

function kindOf(plain: Expr): ScalarKind {
  const size = withoutSign(plain);
  if (size.kind === 'number') return size.spelling?.radix ? 'numeral' : 'real';
  if (isCall(size, 'percent')) return 'percentage';
  if (isCall(size, 'degrees')) return 'angle';
  const nodes = nodesOf(size);
  if (nodes.some(({ kind }) => kind === 'unit')) return 'amount';
  if (nodes.some(({ kind }) => kind === 'symbol')) return 'formula';
  return nodes.some((node) => isConstantNamed(node, 'i')) ? 'complex' : 'real';
}

/** Ends a reading that may well be meant, but that cannot be worked out. It still counts as a reading. */
export function refuseKind({ kind }: Value, needed: string): never {
  return fail('unsupported', `${needed} is needed, and a value of the kind "${kind}" stands there`);
}
