import {
  NO_NUMBER_YET,
  NUMBER_WORDS,
  type NumberWord,
  type PartRead,
  phrasesIn,
  withNumberWord,
} from '@quaestio/math';
import { fold } from '@quaestio/contracts/internal';
import { exactly, foldInPlace } from '../words.js';

type Table = 'cardinals' | 'scales' | 'denominators';

const AND = exactly('and');
const ONE = /^(?:an?|um|uma|un|una)$/;
const DOZEN = /^(?:dozens?|duzias?|docenas?)$/;
/** The Spanish "billón" is 10^12, but often stands for the English billion. */
const UNCERTAIN = /^billon(?:es)?$/;

const tables = new Map<Table, Map<string, number>>();

function lookUp(name: Table, word = ''): number | undefined {
  let table = tables.get(name);
  if (!table) {
    const entries = Object.values(NUMBER_WORDS).flatMap((words) => Object.entries(words[name]));
    const spelled = entries.flatMap(([value, spellings]) =>
      phrasesIn(spellings).map((spelling) => [fold(spelling), Number(value)] as const),
    );
    tables.set(name, (table = new Map(spelled)));
  }
  return table.get(word);
}

export const isCardinal = (word: string): boolean => lookUp('cardinals', word) !== undefined;

export const isNumberWord = (word: string): boolean =>
  isCardinal(word) || (lookUp('scales', word) ?? lookUp('denominators', word)) !== undefined;

function numberWordOf(word = ''): NumberWord | undefined {
  const [adds, exponent] = [lookUp('cardinals', word), lookUp('scales', word)];
  if (adds !== undefined) return { adds: BigInt(adds) };
  return exponent === undefined || UNCERTAIN.test(word)
    ? undefined
    : { scales: 10n ** BigInt(exponent) };
}

/** Takes a whole number, in digits or in words, off the front. */
function takeWhole(words: string[]): string | undefined {
  if (/^\d+$/.test(words[0] ?? '')) return words.shift();
  let read: PartRead | undefined;
  for (;;) {
    const gap = read && AND.test(words[0] ?? '') ? 1 : 0;
    const word = numberWordOf(words[gap]);
    // The "one" of "twenty and one half" belongs to the fraction.
    const isNumerator = gap > 0 && lookUp('denominators', words[gap + 1]) !== undefined;
    const next = word && !isNumerator ? withNumberWord(read ?? NO_NUMBER_YET, word) : undefined;
    if (!next) return read && String(read.total + read.group);
    read = next;
    words.splice(0, gap + 1);
  }
}

/** Takes "two thirds", "a half" or "meio" off the front. */
function takeFraction(words: string[]): string | undefined {
  const rest = [...words];
  const numerator = takeWhole(rest) ?? (ONE.test(rest[0] ?? '') ? rest.shift() && '1' : undefined);
  const denominator = lookUp('denominators', rest.shift());
  if (denominator === undefined || (numerator === undefined && denominator > 2)) return undefined;
  words.splice(0, words.length - rest.length);
  return `${numerator ?? 1}/${denominator}`;
}

function takeValue(words: string[]): string | undefined {
  const fraction = takeFraction(words);
  const whole = fraction === undefined ? takeWhole(words) : undefined;
  if (whole === undefined) return fraction;
  if (DOZEN.test(words[0] ?? '')) return words.shift() && String(12n * BigInt(whole));
  const rest = words.slice(1);
  const part = AND.test(words[0] ?? '') ? takeFraction(rest) : undefined;
  if (part === undefined) return whole;
  words.splice(0, words.length - rest.length);
  return `${whole} ${part}`;
}

/** The text with the value that its first words spell in digits, or undefined if they spell none. */
export function withValueInDigits(text: string): string | undefined {
  if (!/^(?:\d+ )?\p{L}[\p{L} %°-]*$/u.test(text)) return undefined;
  const written = text.split(/ |(?<=\p{L})-(?=\p{L})/u);
  const words = written.map(foldInPlace);
  const value = takeValue(words);
  // "Un" or "um" before a noun is an article.
  const isArticle =
    written.length === words.length + 1 && words.length > 0 && ONE.test(fold(written[0] ?? ''));
  if (value === undefined || value === written[0] || isArticle) return undefined;
  return [value, ...written.slice(written.length - words.length)].join(' ');
}
