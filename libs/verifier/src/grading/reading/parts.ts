import { fold } from '@quaestio/contracts/internal';
import {
  binary,
  call,
  type Choose,
  contains,
  type Expr,
  fail,
  isNotationWord,
  list,
  mapChildren,
  negate,
  parseNotationAt,
  splitLetterRuns,
  type Token,
  unless,
  withTimesLetters,
} from '@quaestio/math';
import { exactly } from '../words.js';
import type { Answer, Part } from './answer.js';
import { currencyOf, type Measure, readMeasure } from './measure.js';
import { splitName } from './names.js';

export interface PartOptions {
  choose: Choose;
  /** The other answer has a unit, so that the `m` of `5m` is one too. */
  expectsUnit: boolean;
}

interface Measured {
  expr: Expr;
  measure: Measure;
}

const [AND, OR] = [exactly('and'), exactly('or')];
const PROSE = exactly('prepositions', 'copulas', 'negations', 'qualifiers', 'articles');
const NOT_A_LABEL = exactly('negations', 'doubts');
const MOST_DOUBLE_SIGNS = 6;
const MOST_PARTS = 200;
const LONGEST_MEASURE = 14;

/** Reads every token, or throws a `MathError`. */
export function readParts(tokens: Token[], options: PartOptions): Answer {
  const segments: Token[][] = [[]];
  let joiner: Answer['joiner'] = ',';
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (/^(?:[([{⟨]|\\\{|\\begin.*)$/.test(token.text)) depth++;
    if (/^(?:[)\]}⟩]|\\\}|\\end.*)$/.test(token.text)) depth--;
    const found = depth === 0 ? joinerAt(tokens, index) : undefined;
    if (found === undefined) segments.at(-1)?.push(token);
    else if (segments.at(-1)?.length !== 0) segments.push([]);
    if (found !== undefined && found !== ',' && joiner !== 'or') joiner = found;
  }
  if (segments.length > MOST_PARTS) fail('budget', `it has more than ${MOST_PARTS} values`);
  return { parts: segments.flatMap((segment) => readPart(segment, options)), joiner };
}

function joinerAt(tokens: Token[], index: number): Answer['joiner'] | undefined {
  const [before, token, after] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (!before || !token || !after) return undefined;
  if (token.text === ',' || token.text === ';') return ',';
  if (token.type !== 'word' && token.type !== 'letter') return undefined;
  const word = token.text.length > 1 ? token.text.toLowerCase() : token.text;
  const joiner = AND.test(word) ? 'and' : OR.test(word) ? 'or' : undefined;
  if (!joiner || token.type === 'word') return joiner;
  // The conjunctions "e", "y" and "o" are also a constant and two variables.
  const endsValue = before.type !== 'sign' || /^(?:[)\]}%°π]|\\\})$/.test(before.text);
  const isSigned = after.text === '-' && tokens[index + 2]?.spaced === false;
  const startsValue = after.type !== 'sign' || isSigned || /^(?:[([√π$]|R\$)$/.test(after.text);
  return token.spaced && after.spaced && endsValue && startsValue ? joiner : undefined;
}

function readPart(segment: Token[], options: PartOptions): Part[] {
  const labelEnd = labelLength(segment);
  const words = segment.slice(0, Math.max(0, labelEnd - 1)).map(({ text }) => fold(text));
  const label = labelEnd > 0 ? words.join(' ') : undefined;
  const tokens = segment.slice(labelEnd);
  const currencyAt = tokens.findIndex((token, at) => currencyOf(token) && tokens[at + 1]);
  const currency = currencyOf(tokens[currencyAt]);
  const { expr, measure } = readMeasured(
    currency ? tokens.toSpliced(currencyAt, 1) : tokens,
    options,
  );
  const unit = withCurrency(measure.unit, currency);
  const doubleSigns = tokens.filter(({ text }) => text === '±').length;
  if (doubleSigns > MOST_DOUBLE_SIGNS)
    fail('budget', `a value has more than ${MOST_DOUBLE_SIGNS} ± signs`);
  return bothSigns(expr).map((each) => ({ ...measure, ...splitName(each), unit, label }));
}

/** "$5 dollars" names its currency twice. */
function withCurrency(unit: Expr | undefined, currency: Expr | undefined): Expr | undefined {
  if (!unit || !currency) return unit ?? currency;
  return JSON.stringify(unit) === JSON.stringify(currency) ? unit : binary(currency, '*', unit);
}

/** The tokens of "Maximum =", "Sequence 1:" or "AB =". */
function labelLength(tokens: Token[]): number {
  const end = tokens.findIndex(({ text }) => text === ':' || text === '=');
  const [first, ...others] = tokens.slice(0, Math.max(0, end));
  if (first?.type !== 'word' || isNotationWord(first.text)) return 0;
  const [before, sign, after] = [tokens[end - 1], tokens[end], tokens[end + 1]];
  // The colon of "ratio 3:4" ends no label.
  if (before?.type === 'number' && sign?.text === ':' && sign.spaced === after?.spaced) return 0;
  const isName = first.text.length > 3 || /^\p{Lu}/u.test(first.text) || tokens[end]?.text === ':';
  const isPlain = [first, ...others].every(
    ({ type, text }) => type !== 'sign' && type !== 'command' && !NOT_A_LABEL.test(fold(text)),
  );
  return isName && isPlain && others.length < 5 ? end + 1 : 0;
}

function readMeasured(tokens: Token[], options: PartOptions): Measured {
  const compound = readCompound(tokens, options);
  if (compound) return compound;
  for (let at = Math.max(1, tokens.length - LONGEST_MEASURE); at < tokens.length; at++) {
    const measure = mayStartMeasure(tokens, at, options) && readMeasure(tokens.slice(at));
    const expr = measure && unless(['notation'], () => parseAll(tokens.slice(0, at), options));
    if (!measure || !expr) continue;
    const { value } = splitName(expr);
    // "a prime" is prose, not so many primes.
    if (value.kind === 'symbol') continue;
    const isFormula = contains(value, (node) => node.kind === 'symbol');
    if (!isFormula || (tokens[at]?.type === 'word' && tokens[at]?.spaced)) return { expr, measure };
  }
  return { expr: parseAll(tokens, options), measure: {} };
}

/** "1 hour 30 minutes", as so many of its smallest unit. */
function readCompound(tokens: Token[], options: PartOptions): Measured | undefined {
  const alternates = tokens.every(({ type }, at) => (type === 'number') === (at % 2 === 0));
  if (!alternates || (tokens.length !== 4 && tokens.length !== 6)) return undefined;
  const units = tokens.flatMap((token, at) => (at % 2 === 1 && readMeasure([token])?.unit) || []);
  const unit = units.at(-1);
  if (!unit || units.length < tokens.length / 2) return undefined;
  const terms = units.map((own, index) =>
    binary(parseAll(tokens.slice(2 * index, 2 * index + 1), options), '*', binary(own, '/', unit)),
  );
  return { expr: terms.reduce((sum, term) => binary(sum, '+', term)), measure: { unit } };
}

function mayStartMeasure(tokens: Token[], at: number, { expectsUnit }: PartOptions): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (token?.type !== 'letter') return token?.type === 'word' || currencyOf(token) !== undefined;
  const isReading = before?.numeral?.spelling !== undefined && /^[mgL]$/.test(token.text);
  return token.spaced || expectsUnit || isReading;
}

function parseAll(tokens: Token[], options: PartOptions): Expr {
  const terms = ratioTerms(tokens);
  if (terms.length > 2)
    return list(
      terms.map((term) => parseAll(term, options)),
      '::',
    );
  if (tokens[0]?.text === '∀') return call('forall', parseAll(tokens.slice(1), options));
  const scale = tokens.at(-2)?.text === '°' ? tokens.at(-1)?.text : undefined;
  if (scale !== undefined && /^(?:[CF]|[cC]elsius|[fF]ahrenheit)$/.test(scale)) {
    return call(`°${scale.charAt(0).toUpperCase()}`, parseAll(tokens.slice(0, -2), options));
  }
  const isProduct = (_letters: string[], index: number) => !isProse(tokens, index);
  const split = withTimesLetters(splitLetterRuns(tokens, isProduct));
  const parsed = parseNotationAt(split, 0, {
    choose: options.choose,
    isFunction: functionTest(split),
  });
  if (parsed?.end === split.length) return parsed.expr;
  const next = split[parsed?.end ?? 0];
  return fail('notation', next ? `unexpected "${next.text}"` : 'there is no expression');
}

/** A run of letters that stands apart and looks like a word is no product. */
function isProse(tokens: Token[], index: number): boolean {
  const [token, next] = [tokens[index], tokens[index + 1]];
  const startsApart = index === 0 || token?.spaced || tokens[index - 1]?.text === '(';
  if (!token || !startsApart || (next?.spaced === false && next.text !== ')')) return false;
  const isSpeakable = /^[A-Z][a-z]*[aeiou][a-z]*$|^[a-z]+[eou][a-z]+$/.test(token.text);
  return PROSE.test(fold(token.text)) || (isSpeakable && !/cos|log|sen|sec|cot/.test(token.text));
}

/** Besides f, g and h, a letter is a function where it is written as `P(x) =`, or a capital as `P(x)`. */
function functionTest(tokens: Token[]): (name: string) => boolean {
  if (!tokens.some(({ type }) => type === 'letter')) return () => false;
  const text = tokens.map((token) => token.text).join('');
  const names = [...text.matchAll(/^([a-z])\([a-z]\)=|([A-Z])\([a-z]\)/g)].map(
    (match) => match[1] ?? match[2],
  );
  return (name) => /^[fgh]$/.test(name) || names.includes(name);
}

function ratioTerms(tokens: Token[]): Token[][] {
  const colons = tokens.flatMap(({ text }, index) => (text === ':' ? index : []));
  return [...colons, tokens.length].map((end, index) =>
    tokens.slice((colons[index - 1] ?? -1) + 1, end),
  );
}

/** Each `±` doubles the values. */
function bothSigns(expr: Expr): Expr[] {
  const isDouble = (node: Expr) => node.kind === 'binary' && node.operator === '±';
  if (!contains(expr, isDouble)) return [expr];
  if (expr.kind === 'list' && expr.brackets === '{}') {
    return [{ ...expr, items: expr.items.flatMap(bothSigns) }];
  }
  return [false, true].flatMap((isMinus) => {
    let isDone = false;
    const settle = (node: Expr): Expr => {
      if (isDone || node.kind !== 'binary' || !isDouble(node)) return mapChildren(node, settle);
      isDone = true;
      const isLeading = node.left.kind === 'number' && node.left.value.n === 0n;
      if (isLeading) return isMinus ? negate(node.right) : node.right;
      return { ...node, operator: isMinus ? '-' : '+' };
    };
    return bothSigns(settle(expr));
  });
}
