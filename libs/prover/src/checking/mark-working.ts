import {
  compare,
  contains,
  evaluate,
  type Expr,
  isCall,
  list,
  symbolsOf,
  withConstants,
} from '@quaestio/math';
import { type Context, emptyContext } from '../core/context.js';
import type { Dialect } from '../grammar/dialect.js';
import type { ConstantLetter } from '../proof/constants.js';
import { hasSymbol, isConstantNamed, nameOf, sidesOf } from '../values/terms.js';
import { ChainMarker } from './chains.js';
import { hasIndefiniteIntegral, worstOf } from './equality.js';
import { hintFrom } from './hint.js';
import { impliedDerivative } from './implied-start.js';
import { asRight, asUnread, deskFor, ifPossible, type Judged, type Piece } from './line.js';
import type { Marker } from './marker.js';
import { SAYS } from './messages.js';
import { readLine } from './read-line.js';
import { SolvingMarker } from './solving.js';
import type { Exercise } from './exercise.js';

/** One way of reading the whole working, judged. A blank line has no judgement. */
export interface Marked {
  lines: (Judged | undefined)[];
  finished: boolean | undefined;
  hint: () => string | undefined;
}

/** With no question, a bare "x = 1 and x = 2" may list roots, or be a statement of logic that is false. */
const ROOTS_WITH_AND = /^([a-z]) ?=[^=]+ and \1 ?=[^=]+$/;

const expressionsIn = (piece: Piece): Expr[] =>
  piece.kind === 'chain' ? piece.members : piece.kind === 'remark' ? [] : [piece.statement];

function mapPiece(piece: Piece, change: (expr: Expr) => Expr): Piece {
  if (piece.kind === 'remark') return piece;
  return piece.kind === 'chain'
    ? { ...piece, members: piece.members.map(change) }
    : { ...piece, statement: change(piece.statement) };
}

/** Does it rewrite one expression? Otherwise it solves. */
function isRewriting({ start }: Exercise, [first, second]: Piece[]): boolean {
  if (start.kind === 'value' || start.kind === 'statement') return start.kind === 'value';
  if (first?.kind !== 'chain') return false;
  const [head, next] = first.members;
  const isCalculus = first.members.some((one) =>
    contains(one, (node) => isCall(node, 'derivative', 'integral', 'limit')),
  );
  if (!head || !next || isCalculus || !hasSymbol(list(first.members))) return true;
  // "(x − 1)² = (x − 1)(x − 1)" opens a chain only if it holds for every x.
  const goesOn = second?.kind === 'chain' && second.goesOn;
  return goesOn && (ifPossible(() => compare(evaluate(head), evaluate(next)) === 'equal') ?? false);
}

function contextFor({ solved, start }: Exercise, pieces: Piece[], dialect: Dialect): Context {
  const opening =
    start.kind === 'value'
      ? [start.expression]
      : start.kind === 'statement'
        ? [start.statement]
        : pieces.slice(0, 1).flatMap(expressionsIn);
  // The constant of "∫ cos x dx = sin x + C" is no letter of the exercise.
  const letters = symbolsOf(
    ...(opening.some(hasIndefiniteIntegral) ? opening.slice(0, 1) : opening),
  );
  const problem = start.kind === 'unknown' ? undefined : solved?.problem;
  const values = start.kind === 'value' ? (problem?.facts.map(sidesOf) ?? []) : [];
  const hasI = pieces
    .flatMap(expressionsIn)
    .some((one) => contains(one, (node) => isConstantNamed(node, 'i')));
  return {
    ...emptyContext(dialect),
    functions: problem?.functions ?? new Map(),
    known: new Map(values.flatMap((sides) => (sides ? [[nameOf(sides[0]), sides[1]]] : []))),
    positive: new Set(problem?.wanted.positive ? letters : []),
    domain: hasI ? 'complex' : (problem?.wanted.domain ?? 'real'),
    letters: new Set(letters),
  };
}

/** `e` and `i` are constants, unless the working solves for them. */
function constantsIn({ solved }: Exercise, pieces: Piece[]): ConstantLetter[] {
  const heads = pieces.flatMap((piece) =>
    piece.kind === 'chain' && !piece.goesOn ? piece.members.slice(0, 1).map(nameOf) : [],
  );
  return (solved?.constants ?? (['e', 'i'] as const)).filter((letter) => !heads.includes(letter));
}

export function markWorking(texts: string[], given: Exercise, dialect: Dialect): Marked {
  const isUnclear = (text: string) => given.start.kind === 'none' && ROOTS_WITH_AND.test(text);
  const read = texts.map((text) =>
    text === '' ? [] : isUnclear(text) ? undefined : readLine(text, dialect),
  );
  const constants = constantsIn(
    given,
    read.flatMap((pieces) => pieces ?? []),
  );
  const lines = read.map((pieces) =>
    pieces?.map((piece) => mapPiece(piece, (expr) => withConstants(expr, constants))),
  );
  const claims = lines.flatMap((pieces) => pieces ?? []).filter(({ kind }) => kind !== 'remark');
  const implied = given.start.kind === 'none' && impliedDerivative(claims);
  const exercise = implied ? { start: implied } : given;
  const desk = deskFor(contextFor(exercise, claims, dialect));
  const marker: Marker = isRewriting(exercise, claims)
    ? new ChainMarker(exercise, desk)
    : new SolvingMarker(exercise, desk);

  let isAfterGap = false;
  let lastSoundLine: Expr | undefined;
  const judgePiece = (piece: Piece, index: number): Judged => {
    if (piece.kind === 'remark') return asRight(desk, SAYS.remark);
    const before = marker.line;
    const found =
      ifPossible(() => marker.judge(piece, claims.slice(claims.indexOf(piece) + 1))) ??
      asUnread(desk, SAYS.notDecided);
    // A line that could not be read may give the other root, or throw out the false one.
    if (/^root(?:Lost|Gained)$/.test(found.mistake ?? '') && lines.slice(index).includes(undefined))
      return asUnread(desk, SAYS.notDecided);
    const isUnplaced = found.status === 'wrong' && isAfterGap;
    if (marker.line !== before) isAfterGap = false;
    if (found.status === 'unread') isAfterGap = marker.line === before;
    if (found.status === 'wrong' && !isUnplaced) lastSoundLine ??= before;
    return isUnplaced ? asUnread(desk, SAYS.afterGap) : found;
  };
  const judged = lines.map((pieces, index) => {
    if (pieces?.length === 0) return undefined;
    if (pieces) return worstOf(pieces.map((piece) => judgePiece(piece, index)));
    isAfterGap = true;
    return asUnread(desk, SAYS.notRead);
  });

  const finished = ifPossible(() => marker.isFinished());
  const hint = () => {
    const reminder = marker.reminder?.();
    const isLastOnly = judged.findIndex((one) => one?.status === 'wrong') === judged.length - 1;
    if (reminder && (!lastSoundLine || isLastOnly)) return desk.say(reminder);
    const from = lastSoundLine ?? (finished === false ? marker.line : undefined);
    return from && hintFrom(from, exercise, desk);
  };
  return { lines: judged, finished: lastSoundLine ? undefined : finished, hint };
}
