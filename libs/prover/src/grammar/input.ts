import {
  isNotationWord,
  type ParseOptions,
  type Token,
  tokenize,
  UNIT_SYMBOLS,
} from '@quaestio/math';
import { type Meaning, Vocabulary, wordKey } from '../words/vocabulary.js';
import type { Word } from '../words/word.js';
import type { Dialect } from './dialect.js';
import { requireClearProducts } from './doubtful-products.js';
import {
  requireClearExponents,
  requireClearHyphens,
  requireClearRadicals,
  requireClearRaisedPoints,
  requireClearThousands,
  requireVisibleGroups,
  withDecimalCommas,
  withNamedPairs,
  withTimesDots,
} from './doubtful-signs.js';
import { withBareFunctionNames, withPlainLimits, withUprightProducts } from './editor-output.js';
import { requireClearBrackets, withFormulasParted } from './layout.js';
import { withoutMarkup } from './markup.js';
import { prepareTokens } from './prepare-tokens.js';
import { isOperator } from './signs.js';

export interface PhraseMatch extends Meaning {
  end: number;
}

/** All that decides which rules can start at a position. Equal openings are one object. */
export interface Opening {
  id: number;
  /** The token's text, if it is a sign in ASCII or one that the grammar names. */
  sign: string;
  type: Token['type'] | undefined;
  /** A word that notation knows, such as "sin". */
  isNotationWord: boolean;
  isUnitSymbol: boolean;
  words: readonly Word[];
}

/** Bounded by the lexicons, since an unknown word has no meanings. */
const OPENINGS = new Map<string, Opening>();

/** A text as the grammar sees it: tokens, and the meanings of the phrases that start at each. */
export class Input {
  readonly tokens: Token[];
  readonly notation: ParseOptions;
  /** By position, then by rule. */
  readonly memos: (unknown[] | undefined)[] = [];
  /** The first token that no rule got past. */
  furthest = 0;
  /** Why the notation at a position could not be parsed. */
  readonly notationErrors = new Map<number, string>();
  private variables: Set<string> | undefined;
  private readonly phrases: (PhraseMatch[] | undefined)[] = [];
  private readonly openings: (Opening | undefined)[] = [];

  constructor(
    readonly source: string,
    readonly dialect: Dialect,
    readonly vocabulary: Vocabulary,
  ) {
    const text = withDecimalCommas(withNamedPairs(withoutMarkup(source), dialect), dialect);
    const written = withBareFunctionNames(
      withTimesDots(withPlainLimits(tokenize(text, dialect)), dialect),
    );
    const tokens = withUprightProducts(written, source, (word) => vocabulary.knows(word));
    const isWord = (letter: string) => vocabulary.meaningsOf(letter).length > 0;
    this.tokens = withFormulasParted(prepareTokens(tokens, vocabulary), source, isWord);
    requireClearBrackets(this.tokens);
    requireClearHyphens(this.tokens, dialect);
    requireClearRaisedPoints(this.source, dialect);
    requireVisibleGroups(this.tokens);
    requireClearRadicals(this.tokens);
    requireClearExponents(this.tokens);
    requireClearThousands(this.tokens, dialect);
    const functions = definedFunctions(this.tokens);
    // C(5, 2) and P(5, 2) count selections, unless other letters show that they are points.
    const capitals = source.match(/\b[A-Z](?=\(\d+\s?[,;]\s?\d+\))/g);
    const counting = capitals?.every((name) => 'CP'.includes(name)) ? ['C', 'P'] : [];
    const probability = /\bP\([A-Z]\s?['|∪∩^]/.test(source) ? ['P'] : [];
    const isFunction = (name: string) =>
      functions.has(name) || ['f', 'g', 'h', ...counting, ...probability].includes(name);
    requireClearProducts(this.tokens, isFunction);
    this.notation = {
      choose: dialect.choose,
      doubtsSquareBrackets: true,
      isFunction,
      isDefined: (name) => functions.has(name),
      isWord: (letter) => UNIT_SYMBOLS.has(letter) || isWord(letter),
    };
  }

  phrasesAt(position: number): PhraseMatch[] {
    return (this.phrases[position] ??= this.findPhrases(position));
  }

  openingAt(position: number): Opening {
    return (this.openings[position] ??= this.findOpening(position));
  }

  /** A letter such as `m` is a unit only if the text nowhere uses it as a variable. */
  isVariable(letter: string): boolean {
    return (this.variables ??= variablesIn(this.tokens)).has(letter);
  }

  reach(position: number): void {
    this.furthest = Math.max(this.furthest, position);
  }

  private findOpening(position: number): Opening {
    const { type, text = '' } = this.tokens[position] ?? {};
    const words = this.phrasesAt(position).map(({ word }) => word);
    const sign = type === 'sign' && /^[ -~°→…]$/.test(text) ? text : '';
    const isNotation = type === 'word' && isNotationWord(text);
    const isUnitSymbol = UNIT_SYMBOLS.has(text);
    const key = `${type} ${sign} ${isNotation} ${isUnitSymbol} ${words.map(({ id }) => id).join()}`;
    const known = OPENINGS.get(key);
    if (known) return known;
    const opening = {
      id: OPENINGS.size,
      type,
      sign,
      isNotationWord: isNotation,
      isUnitSymbol,
      words,
    };
    OPENINGS.set(key, opening);
    return opening;
  }

  private findPhrases(position: number): PhraseMatch[] {
    const found: PhraseMatch[] = [];
    let tree = this.vocabulary.phrases;
    for (let end = position + 1; ; end++) {
      const token = this.tokens[end - 1];
      const isVariable = token?.type === 'letter' && token.span > 0 && end === position + 1;
      const branch = token && !isVariable && tree.next.get(wordKey(token.text));
      if (!branch) return found;
      tree = branch;
      if (end === position + 1 && token.type === 'letter' && !this.standsAsWord(position)) continue;
      for (const meaning of tree.meanings) found.push({ ...meaning, end });
    }
  }

  /** The "a" of "a number" is a word; that of "2a" or "a + 1" is not. */
  private standsAsWord(position: number): boolean {
    const [before, token, after, next] = [-1, 0, 1, 2].map(
      (offset) => this.tokens[position + offset],
    );
    if (isOperator(before) || (before && !token?.spaced && !/^[¿(]$/.test(before.text)))
      return false;
    if (!after || after.text === ':' || (after.text === '.' && !next)) return true;
    const startsSignedNumber = /^[-+]$/.test(after.text) && next?.spaced === false;
    return after.spaced && (!isOperator(after) || startsSignedNumber);
  }
}

function variablesIn(tokens: Token[]): Set<string> {
  const inFormulas = tokens.filter(({ type }, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (type !== 'letter' || before?.type === 'number' || /^[/□]$/.test(before?.text ?? ''))
      return false;
    return (
      isOperator(before) ||
      before?.text === '(' ||
      (isOperator(after) && !/^[\^/]$/.test(after?.text ?? ''))
    );
  });
  return new Set(inFormulas.map(({ text }) => text));
}

/** The letters that open a definition: the `p` of "p(t) = …" or "Let p(t) be …". */
function definedFunctions(tokens: Token[]): Set<string> {
  const shapes = tokens.map((token) => {
    if (token.type === 'letter') return 'x';
    if (token.type === 'word') return 'w';
    if (/^[(),=]$/.test(token.text)) return token.text;
    return token.type === 'number' || isOperator(token) ? '+' : ' ';
  });
  const definitions = shapes.join('').matchAll(/(?<![+)=(])x\(x(?:,x)*\)[=w]/g);
  const names = [...definitions].flatMap(({ index }) => {
    const [name, parameter] = [tokens[index]?.text, tokens[index + 2]?.text];
    return name && name !== parameter ? name : [];
  });
  return new Set(names);
}
