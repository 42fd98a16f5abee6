import { phrasesIn, UNIT_WORDS } from '@quaestio/math/words';
import { fold } from '../lexicon/lexicons.js';

/** Each symbol and word of a unit, folded, with its symbol. */
const UNITS = new Map(
  Object.values(UNIT_WORDS)
    .flatMap((units) => Object.entries(units))
    .flatMap(([symbol, words]) =>
      [symbol, ...phrasesIn(words)].map((spelling) => [fold(spelling), symbol] as const),
    ),
);
/** Common words that spell a unit. In a question they are one only after a number. */
const HOMONYMS = new Set(['in', 'um', 'us', 'ha', 'mi']);

const MEASURE =
  /^(?<amount>.*?(?:[\dπ¼-¾]|pi)) ?(?<word>[\p{sc=Latin}µ]+)(?<power>[²³]|\^?[23])?\.?$/u;

/**
 * A number with a unit of measure that fits the question: the one that it asks for or, if it asks
 * for none, that of its givens. A square or cube of that unit is left for the grader to judge.
 */
export function measureIn(typed: string, question: string) {
  const { amount, word = '', power } = MEASURE.exec(typed.trim())?.groups ?? {};
  const symbol = UNITS.get(fold(word));
  if (amount === undefined || symbol === undefined || question === '') return undefined;
  const { asked, given } = unitsOf(question);
  const named = asked.size > 0 ? asked : given;
  // Where nothing names a unit, a lone letter is as likely an unknown.
  const fits = named.size === 0 ? word.length > 1 || power : named.size === 1 && named.has(symbol);
  if (!fits) return undefined;
  return { amount, unit: symbol + (power ? (/[2²]/.test(power) ? '²' : '³') : '') };
}

function unitsOf(question: string) {
  const [asked, given] = [new Set<string>(), new Set<string>()];
  const mentions = fold(question).matchAll(/(?:(\d) ?|\b(in|en|em) )?(\p{L}+)/gu);
  for (const [, digit, preposition, word = ''] of mentions) {
    const symbol = UNITS.get(word);
    if (symbol === undefined) continue;
    if (digit) given.add(symbol);
    else if (!HOMONYMS.has(word) && (preposition || word.length > 1)) asked.add(symbol);
  }
  return { asked, given };
}
