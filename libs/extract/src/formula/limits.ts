import { boxAround, centreOf } from '../page/box.js';
import type { Box } from '../page/span.js';
import { type Atom, built, withBuilt } from './atom.js';
import { atomsIn, type Phrase, phrasesOf } from './phrases.js';
import { functionLatex, symbolLatex } from './symbols.js';
import { tokensOf } from './tokens.js';
import { joined, script } from './write-latex.js';

const LEAST_SCRIPT_SHARE = 0.6;

interface Sign {
  latex: string;
  atoms: Atom[];
  /** The size of its row. */
  size: number;
}

/** Joins each sum, product, integral or limit to what stands centred under and over it. */
export function withLimits(atoms: readonly Atom[]): readonly Atom[] {
  const spelt = atoms.map(({ text }) => text).join('');
  if (!atoms.some(({ kind }) => kind === 'large') && !/l[ií]m|m[aá]x|m[ií]n/.test(spelt))
    return atoms;
  const phrases = phrasesOf(atoms, 0.6);
  let result = atoms;
  for (const sign of phrases.flatMap(signsIn)) {
    const box = boxAround(sign.atoms);
    const below = phrases.find((one) => isLimit(one, box, one.top - box.bottom, sign.size));
    const above = phrases.find((one) => isLimit(one, box, box.top - one.bottom, sign.size));
    if (!below) continue;
    const first = sign.atoms[0] as Atom;
    const limits = above && first.kind === 'large' ? [below, above] : [below];
    const { latex, doubt } = joined([
      { latex: sign.latex },
      ...limits.map((limit, index) => script(index === 0 ? '_' : '^', limit)),
    ]);
    const parts = [...sign.atoms, ...limits.flatMap(({ items }) => atomsIn(items))];
    // Some programs make a large sign by a large font, which says nothing of its row's size.
    const size = Math.min(first.size, below.size / LEAST_SCRIPT_SHARE);
    result = withBuilt(result, built(latex, parts, { ...first, size, doubt }));
  }
  return result;
}

function signsIn({ items, size }: Phrase): Sign[] {
  return tokensOf(items, size).flatMap(({ kind, text, items }) => {
    const atoms = items.map(({ base }) => base);
    if (atoms[0]?.kind === 'large') return { latex: symbolLatex(text) ?? '', atoms, size };
    const latex = kind === 'function' ? functionLatex(text) : undefined;
    return latex && /lim|max|min/.test(latex) ? { latex, atoms, size } : [];
  });
}

function isLimit(phrase: Phrase, sign: Box, gap: number, size: number): boolean {
  return (
    phrase.size < size * 0.9 &&
    gap > -size * 0.1 &&
    gap < size * 0.95 &&
    Math.abs(centreOf(phrase) - centreOf(sign)) < size * 0.35
  );
}
