import { type Expr, isBinary, isCall, print, withoutSign } from '@quaestio/math';
import type { OptionKind } from '../core/clause.js';
import { isEquation, isNumeral } from '../values/terms.js';
import { defineWords } from '../words/word.js';
import { common } from './common-words.js';
import { either, optional, type Parser, shared, table } from './parser.js';
import { itself, rule } from './rule.js';

/** Nouns that say what kind of thing each option is. */
export const OPTION_WORDS = defineWords({
  fractions: {
    en: 'fraction{,s}|ratio{,s}',
    pt: 'fraç{ão,ões}',
    es: 'fracci{ón,ones}',
  },
  decimals: { en: 'decimal{,s}', pt: '', es: '' },
  fractionLists: { en: '{list,set,group} of fractions', pt: '', es: '' },
  integerLists: { en: '{list,set,group} of integers', pt: '', es: '' },
  equalities: {
    en: 'equation{,s}|equalit{y,ies}',
    pt: 'igualdade{,s}|equaç{ão,ões}',
    es: 'igualdad{,es}|ecuaci{ón,ones}',
  },
  inequalities: { en: 'inequalit{y,ies}', pt: 'desigualdade{,s}', es: 'desigualdad{,es}' },
});

const isFraction = (thing: Expr) =>
  isBinary(withoutSign(thing), '/') || isCall(withoutSign(thing), 'mixed');
const isListOf = (fits: (member: Expr) => boolean) => (thing: Expr) =>
  thing.kind === 'list' && thing.items.every(fits);

const KINDS = {
  fractions: isFraction,
  decimals: isNumeral,
  fractionLists: isListOf(isFraction),
  integerLists: isListOf((member) => /^-?\d+$/.test(print(member))),
  equalities: isEquation,
  inequalities: (thing: Expr) => thing.kind === 'relation' && !isEquation(thing),
} satisfies Record<keyof typeof OPTION_WORDS, OptionKind>;

/** "number", "fractions": each kind that the noun asserts. */
export const optionName: Parser<OptionKind[]> = shared(() =>
  either(
    rule(['option'], (): OptionKind[] => []),
    rule([table(OPTION_WORDS, KINDS)], (kind): OptionKind[] => [kind]),
  ),
);

export const anyOptionName: Parser<OptionKind[]> = shared(() =>
  rule([optional(optionName)], (kinds) => kinds ?? []),
);

/** "these", "the following fractions". */
export const theseOptions: Parser<OptionKind[]> = shared(() =>
  either(
    rule([common.these], (): OptionKind[] => []),
    rule(['this?', 'following', anyOptionName], itself),
    rule(['this?', optionName, 'following?'], itself),
  ),
);

/** "Which of the following numbers". */
export const whichOption: Parser<OptionKind[]> = shared(() => {
  const both = (first: OptionKind[], second: OptionKind[]) => [...first, ...second];
  return either(
    rule([common.whichOption], (): OptionKind[] => []),
    rule([common.whichOption, theseOptions], itself),
    rule([common.whichOption, common.among, theseOptions], itself),
    rule([common.whichOption, 'the?', optionName, common.among, theseOptions], both),
    rule([common.whichOption, 'the?', optionName, theseOptions], both),
    rule([common.among, theseOptions, ',', common.whichOption], itself),
  );
});
