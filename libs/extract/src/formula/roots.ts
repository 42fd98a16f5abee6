import { DOUBTS } from '../layer/doubts.js';
import { heightOf, holdsCentre } from '../page/box.js';
import type { Box } from '../page/span.js';
import { type Atom, built } from './atom.js';
import { atomsIn, isCentred, type Phrase, phrasesOf } from './phrases.js';
import { withSigns } from './signs.js';
import { joined, writePhrase } from './write-latex.js';

export function startsRule(radical: Atom, rule: Box): boolean {
  const slack = radical.size * 0.16;
  const tip = Math.max(...radical.glyphs.map(({ ink }) => ink.right));
  return Math.abs(radical.top - rule.top) < slack && Math.abs(tip - rule.left) < slack * 1.5;
}

export function rootAt(sign: Atom, rule: Box, atoms: readonly Atom[]): Atom | undefined {
  const under = { ...rule, bottom: sign.bottom + sign.size * 0.1 };
  const held = atoms.filter((atom) => atom !== sign && holdsCentre(under, atom));
  const [radicand, ...others] = phrasesOf(withSigns(held));
  if (!radicand || others.length > 0) return undefined;
  const index = indexOf(sign, radicand, atoms);
  const { latex, doubt } = joined([
    { latex: '\\sqrt', doubt: isCentred(radicand, rule) ? undefined : DOUBTS.stacked },
    ...(index
      ? [{ latex: '[' }, writePhrase(index.phrase), { latex: ']', doubt: index.doubt }]
      : []),
    { latex: '{' },
    writePhrase(radicand),
    { latex: '}' },
  ]);
  const parts = [sign, ...held, ...atomsIn(index?.phrase.items ?? [])];
  const { axis, baseline } = radicand.anchor;
  return built(latex, parts, { axis, baseline, size: radicand.size, doubt }, rule);
}

/** A root's index reaches into the sign's hook, where an exponent of the factor before it does not. */
function indexOf(sign: Atom, radicand: Phrase, atoms: readonly Atom[]) {
  const corner = {
    left: sign.left - sign.size * 3,
    right: sign.right,
    top: sign.top - sign.size * 0.25,
    bottom: sign.bottom - heightOf(sign) * 0.3,
  };
  const largest = Math.max(sign.size, radicand.size) * 0.9;
  const small = atoms.filter(
    (atom) =>
      atom !== sign && atom.kind !== 'fence' && atom.size < largest && holdsCentre(corner, atom),
  );
  const last = small
    .filter(({ right }) => right > sign.left + sign.size * 0.08)
    .sort((one, other) => other.right - one.right)[0];
  if (!last) return undefined;
  const alike = small.filter(({ size }) => size < last.size * 1.05);
  const phrase = phrasesOf(alike, 0.2).find(({ items }) => atomsIn(items).includes(last));
  if (!phrase) return undefined;
  // An exponent of the same size may run on into the index.
  const isRunOn = phrase.items.length > 2 || phrase.left < sign.left - sign.size * 0.45;
  return {
    phrase,
    doubt:
      isRunOn && !/^[a-z][-−+]\d$/.test(phrase.items.map(({ base }) => base.text).join(''))
        ? DOUBTS.stacked
        : undefined,
  };
}
