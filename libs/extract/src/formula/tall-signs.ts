import { UNMAPPED } from '../layer/doubts.js';
import { boxAround } from '../page/box.js';
import type { Glyph } from '../page/glyph.js';
import { type Atom, atomOf } from './atom.js';
import { bracketByShape } from './bracket-shapes.js';

/** Each tall sign, by its pieces from the top. */
const ASSEMBLIES: [RegExp, string][] = [
  [/^⎛⎜*⎝$/, '('],
  [/^⎞⎟*⎠$/, ')'],
  [/^⎡⎢*⎣$/, '['],
  [/^⎤⎥*⎦$/, ']'],
  [/^⎧⎪*⎨⎪*⎩$/, '{'],
  [/^⎫⎪*⎬⎪*⎭$/, '}'],
  [/^[|∣]+$/, '|'],
  [/^[‖∥]+$/, '‖'],
  [/^⏐*⎷$/, '√'],
  [/^⌠⎮*⌡$/, '∫'],
];
const PIECE = /^[⎛-⎮⎷⏐⌠⌡|∣‖∥]$/;
/** A font of symbols may give its sized glyphs no character, or that of the whole sign. */
const NAMELESS = new RegExp(UNMAPPED.source);
const BRACKET = /^[()[\]{}√]$/;

/** A page's atoms, with the pieces of each tall bracket or radical made one. */
export function atomsOf(glyphs: readonly Glyph[]): Atom[] {
  const stacks = stacksOf(glyphs.filter(isPiece));
  const signs = stacks.flatMap((stack) => signOf(stack) ?? []);
  const taken = new Set(signs.flatMap((sign) => sign.glyphs));
  return [...glyphs.filter((glyph) => !taken.has(glyph)).map(atomOf), ...signs];
}

function isPiece({ text, face }: Glyph): boolean {
  return PIECE.test(text) || (face.role === 'math' && (NAMELESS.test(text) || BRACKET.test(text)));
}

/** Pieces have one origin across the page, and each touches the next. */
function stacksOf(pieces: readonly Glyph[]): Glyph[][] {
  const stacks: Glyph[][] = [];
  for (const piece of pieces.toSorted((one, other) => one.ink.top - other.ink.top)) {
    const stack = stacks.findLast((open) => {
      const last = open.at(-1) as Glyph;
      return (
        Math.abs(last.x - piece.x) < piece.size * 0.03 &&
        piece.ink.top < last.ink.bottom + piece.size * 0.01 &&
        Math.abs(last.order - piece.order) <= open.length + 20 &&
        !isWhole(open)
      );
    });
    if (stack) stack.push(piece);
    else stacks.push([piece]);
  }
  return stacks;
}

/** Two tall brackets, one under the other, may touch. */
function isWhole(stack: readonly Glyph[]): boolean {
  return /[⎝⎠⎣⎦⎩⎭⎷⌡]$/.test(stack.at(-1)?.text ?? '');
}

function plainGlyph({ x, y, size, sizeAcross, outline, order, isAfterSpace, doubt }: Glyph) {
  return { x, y, size, sizeAcross, outline, order, isAfterSpace, doubt };
}

function signOf(stack: readonly Glyph[]): Atom | undefined {
  const [first] = stack;
  const pieces = stack.map(({ text }) => text);
  const hasNameless = pieces.some((text) => NAMELESS.test(text));
  if (!first || (stack.length === 1 && !hasNameless && first.text !== '⎷')) return undefined;
  const ink = boxAround(stack.map((piece) => piece.ink));
  const text = hasNameless
    ? (pieces.find((piece) => piece === '√') ?? bracketByShape(stack, ink))
    : ASSEMBLIES.find(([pattern]) => pattern.test(pieces.join('')))?.[1];
  if (!text) return undefined;
  const width = Math.max(...stack.map((piece) => piece.width));
  const face = { ...first.face, stretches: true };
  return { ...atomOf({ ...plainGlyph(first), text, ink, width, face }), glyphs: [...stack] };
}
