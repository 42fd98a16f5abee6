import { fold } from '@quaestio/contracts/internal';
import {
  binary,
  type Expr,
  isNotationWord,
  literal,
  type Token,
  UNIT_SYMBOLS,
} from '@quaestio/math';
import { containing, exactly, LEXICONS } from '../words.js';

/** What follows a number: "million", "km/h", "apples". */
export interface Measure {
  /** The power of ten that a word such as "million" names. */
  scale?: number;
  unit?: Expr;
  /** Words that name what is counted, folded. */
  noun?: string;
}

const byName = <Value>(entries: [Value, string][]) =>
  new Map(entries.flatMap(([value, names]) => names.split('|').map((name) => [name, value])));

const UNIT_WORDS = byName(LEXICONS.flatMap(({ units }) => Object.entries(units)));
const SCALES = byName(LEXICONS.flatMap(({ scales }) => Object.entries(scales)));
const [SQUARE, CUBIC, PER] = [exactly('square'), exactly('cubic'), exactly('per')];
const MODIFIER = exactly('percent', 'degrees', 'radians', 'square', 'cubic');
const RADIANS = exactly('radians');
const SMALL_WORD = exactly('prepositions', 'articles');
const NOT_A_NOUN = containing('negations', 'doubts', 'copulas', 'or', 'retractions');
const LONGEST_NOUN = 5;

/** SI units that take a prefix, and that answers in physics and chemistry use. */
const DERIVED_UNIT = /^([GMkmµμn]?)(N|J|W|V|A|Hz|Pa|Ω|mol|cal|eV|Wh|K|atm)$/;
const PREFIX_POWERS: Record<string, number> = { G: 9, M: 6, k: 3, m: -3, µ: -6, μ: -6, n: -9 };

const unitNamed = (name: string): Expr => ({ kind: 'unit', name });
export const powerOfTen = (power: number): Expr => binary(literal(10), '^', literal(power));

export function isUnitWord(word: string): boolean {
  return word !== 'in' && (UNIT_WORDS.has(fold(word)) || UNIT_SYMBOLS.has(word));
}

export function isMeasureWord(word: string): boolean {
  return isUnitWord(word) || SCALES.has(word) || MODIFIER.test(word) || /^[ap]m$/.test(word);
}

export function currencyOf(token: Token | undefined): Expr | undefined {
  const name = token?.type === 'sign' ? UNIT_SYMBOLS.get(token.text) : undefined;
  return name === undefined ? undefined : unitNamed(name);
}

function unitOf(token: Token | undefined): Expr | undefined {
  if (!token) return undefined;
  if (token.text === 'mph') return binary(unitNamed('mi'), '/', unitNamed('h'));
  if (/^kelvins?$/i.test(token.text)) return unitOf({ ...token, text: 'K' });
  const name = UNIT_SYMBOLS.get(token.text) ?? UNIT_WORDS.get(fold(token.text));
  if (name !== undefined) return unitNamed(name);
  const [, prefix = '', base] = DERIVED_UNIT.exec(token.text) ?? [];
  if (base === undefined) return undefined;
  return binary(powerOfTen(PREFIX_POWERS[prefix] ?? 0), '*', { kind: 'symbol', name: `[${base}]` });
}

/** Reads all of `tokens` as a measure, or gives undefined: nothing is ever left over. */
export function readMeasure(tokens: Token[]): Measure | undefined {
  const rest = [...tokens];
  let scale: number | undefined;
  while (SCALES.has(wordAt(rest))) scale = (scale ?? 0) + Number(SCALES.get(takeWord(rest)));
  if (scale !== undefined && SMALL_WORD.test(wordAt(rest)) && unitOf(rest[1])) rest.shift();
  if (RADIANS.test(wordAt(rest)) && rest.length === 1) return { unit: literal(1) };
  const unit = takeUnits(rest);
  if (rest.length === 0) return { scale, unit };
  const noun = nounOf(rest);
  return noun === undefined ? undefined : { scale, unit, noun };
}

const wordAt = (tokens: Token[]) => fold(tokens[0]?.text ?? '');
const takeWord = (tokens: Token[]) => fold(tokens.shift()?.text ?? '');

function takeUnits(rest: Token[]): Expr | undefined {
  // "5 in total" has no inches.
  if (rest[0]?.text === 'in' && rest[1]?.type === 'word') return undefined;
  let unit = takeUnit(rest);
  while (unit) {
    const divides = rest[0]?.text === '/' || PER.test(wordAt(rest));
    const following = rest.slice(divides || rest[0]?.text === '*' ? 1 : 0);
    const next = takeUnit(following);
    if (!next) break;
    unit = binary(unit, divides ? '/' : '*', next);
    rest.splice(0, rest.length - following.length);
  }
  return unit;
}

function takeUnit(rest: Token[]): Expr | undefined {
  const powerWord = () => (SQUARE.test(wordAt(rest)) ? 2 : CUBIC.test(wordAt(rest)) ? 3 : 0);
  const before = powerWord();
  const unit = unitOf(rest[before ? 1 : 0]);
  if (!unit) return undefined;
  rest.splice(0, before ? 2 : 1);
  const after = powerWord();
  if (after) rest.shift();
  const power = before || after || takeExponent(rest);
  return power ? binary(unit, '^', literal(power)) : unit;
}

function takeExponent(rest: Token[]): number {
  const texts = rest.slice(0, 5).map(({ text }) => text);
  const [written, braced, bare] =
    /^(?:\^|\*\*) (?:\{ ((?:- )?\d) \}|((?:- )?\d)\b)/.exec(texts.join(' ')) ?? [];
  if (written === undefined) return 0;
  rest.splice(0, written.split(' ').length);
  return Number((braced ?? bare)?.replace(' ', ''));
}

function nounOf(tokens: Token[]): string | undefined {
  const words = tokens.map(({ text }) => fold(text));
  const isWord = (word: string) =>
    /^(?!abc|xyz)(?=.*[aeiouy])[a-z]{3,}$/.test(word) && !isNotationWord(word) && !SCALES.has(word);
  const noun = words.join(' ');
  const isNoun =
    words.length <= LONGEST_NOUN &&
    tokens[0]?.spaced === true &&
    isWord(words.at(-1) ?? '') &&
    words.every((word) => isWord(word) || SMALL_WORD.test(word));
  return isNoun && !NOT_A_NOUN.test(noun) ? noun : undefined;
}
