import { anyOf } from '../words.js';

const OR = new RegExp(`^ ${anyOf('or')} `);
const AND = new RegExp(`^ ${anyOf('and')} `);
const INEQUALITY = /[<>≤≥≠]|\\[lgn]e/;
const DEEPEST = 6;

/** The text parted at each connective that stands outside all brackets. */
function splitAt(text: string, connective: RegExp): string[] {
  const pieces: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    if ('([{'.includes(text.charAt(at))) depth++;
    if (')]}'.includes(text.charAt(at))) depth--;
    const found = depth === 0 && text[at] === ' ' && connective.exec(text.slice(at, at + 6))?.[0];
    if (!found || !INEQUALITY.test(text.slice(start, at).replace('=', '<'))) continue;
    pieces.push(text.slice(start, at));
    start = at + found.length;
  }
  return [...pieces, text.slice(start)];
}

function asSets(text: string, depth: number): string {
  for (const [connective, sign] of [
    [OR, '∪'],
    [AND, '∩'],
  ] as const) {
    const pieces = splitAt(text, connective);
    if (pieces.length > 1 && depth < DEEPEST)
      return pieces.map((piece) => `(${asSets(piece.trim(), depth + 1)})`).join(` ${sign} `);
  }
  const inner = /^\(([^()]*(?:\([^()]*\)[^()]*)*)\)$/.exec(text)?.[1];
  return inner !== undefined && depth < DEEPEST ? asSets(inner, depth + 1) : text;
}

/** Inequalities with both "and" and "or" become sets, so that their grouping is kept. */
export function withConnectivesGrouped(text: string): string {
  if (!INEQUALITY.test(text) || !text.includes(' ')) return text;
  const grouped = asSets(text, 0);
  return grouped.includes('∪') && grouped.includes('∩') && !/[∪∩]/.test(text) ? grouped : text;
}
