// Words that are to be written in signs, and not only worked out.

import { evaluate, type Expr, nodesOf, toSingleFraction, unless } from '@quaestio/math';
import { askValue, type Clause, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { DIRECTION_WORDS } from '../../grammar/direction-words.js';
import { anyPunctuation, stop } from '../../grammar/notation.js';
import { keeping, lookUp, optional, type Parser } from '../../grammar/parser.js';
import { flag, maybe, perhaps, type Phrase, phrase, rule } from '../../grammar/rule.js';
import { type Heading, type Offer, slots } from '../../grammar/slots.js';
import { statement } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { allOf, hasSymbol, sidesOf } from '../../values/terms.js';
import type { Word } from '../../words/word.js';
import { simplified } from '../algebra/operations.js';
import { distinctSolutionsOf } from '../equations/operations.js';
import { w as equationWords } from '../equations/words.js';
import { inSymbols, translated } from './operations.js';
import { w } from './words.js';

/** Does simplifying change it? Otherwise the translation is the whole answer. */
const canBeShortened = (plain: Expr) =>
  !hasSymbol(plain) || nodesOf(toSingleFraction(evaluate(plain))).length < nodesOf(plain).length;

function translation(isSimplified: boolean, said: Expr): Clause[] {
  const plain =
    isSimplified &&
    unless(['unsupported', 'undefined', 'notation'], () => {
      const signs = translated(said);
      return canBeShortened(signs) && signs;
    });
  return askValue(plain ? inParts(inSymbols(said), simplified(plain)) : inSymbols(said));
}

function equationAndSolution(said: Expr): Clause[] | undefined {
  if (!sidesOf(said)) return undefined;
  const plain = unless(['unsupported'], () => translated(said)) ?? said;
  return askValue(inParts(inSymbols(said), distinctSolutionsOf(plain, allOf([]))));
}

/** Notation is in symbols already. */
const inWords = <Result>(parse: Parser<Result>) =>
  keeping(parse, ({ tokens }, start, end) =>
    tokens.slice(start, end).some(({ type }) => type === 'word'),
  );

function grammar(): Offer[] {
  const thePhrases: Phrase = {
    parse: optional(phrase(['this', 'each'], 'following?', w.phrases, 'following?').parse),
  };
  const translating = (target: Word) =>
    phrase(
      [w.translate, common.write],
      thePhrases,
      [common.asForm, common.using],
      maybe(['a', 'the']),
      target,
      thePhrases,
      anyPunctuation,
    );
  const andSimplify = flag(
    'then',
    [common.simplify, DIRECTION_WORDS.inLowestTerms],
    anyPunctuation,
  );
  const it: Phrase = { parse: optional(lookUp(w.it)) };
  const bySolving = phrase(
    w.translate,
    common.asForm,
    'a?',
    w.aSystem,
    'then',
    equationWords.solve,
    perhaps('the', equationWords.system),
  );
  return [
    // The evidence shows the equations. Only a question in words has any to set up.
    slots.heading.add(
      rule(
        [bySolving],
        (): Heading => (clauses) =>
          clauses.some(({ kind }) => kind === 'given') ? clauses : undefined,
      ),
    ),
    slots.asking.add(
      rule([translating(w.algebra), andSimplify, inWords(slots.term)], translation),
      rule(
        [translating(w.anEquation), inWords(statement)],
        (said) => sidesOf(said) && askValue(inSymbols(said)),
      ),
      rule(
        [translating(w.anEquation), 'then', equationWords.solve, it, stop, inWords(statement)],
        equationAndSolution,
      ),
    ),
  ];
}

export const symbolsTopic: Topic = { words: w, grammar };
