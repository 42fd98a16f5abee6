import type { AnswerForm } from '@quaestio/contracts';
import { type Expr, tokenize, unless } from '@quaestio/math';
import { isUnitWord, readMeasure } from '../reading/measure.js';
import { withValueInDigits } from '../reading/spelled-value.js';
import { isGrammar } from '../vocabulary.js';
import { anyOf, asWord, foldInPlace, LEXICONS, wordsIn } from '../words.js';

/** What a question says that its answer counts or measures. */
export interface Counted {
  /** The "red apples" of "How many red apples are left?". */
  words: string[];
  unit?: Expr;
}

const HOW_MANY = new RegExp(`${asWord(anyOf('asksCount'))} ([^.?!,]{1,60})`, 'g');
const IN_UNITS = new RegExp(`(?=${asWord(anyOf('asksUnit'))} ([a-z][^.?!,\\d]{0,40}))`, 'g');
/** A dollar sign counts only before an amount that no other sign closes as a formula. */
const CURRENCY_SIGN = /R\$|[€£]|\$(?=\d[\d.,]*(?:[ .,?]|$)[^$]*(?:$|\$\d))/g;
const LONGEST_NAME = 4;

/** The sentences that ask, which are the last question and whatever follows it. */
export function requestIn(question: string): string {
  const sentences = question.split(/(?<=[.?!])\s+/);
  return sentences.slice(sentences.findLastIndex((each) => each.endsWith('?'))).join(' ');
}

/** The longest unit that the text begins with. */
function leadingUnit(text: string): Expr | undefined {
  const words = text.trim().split(' ', LONGEST_NAME);
  for (let count = words.length; count > 0; count--) {
    const name = words.slice(0, count).join(' ');
    const measure = unless(['notation'], () => readMeasure(tokenize(name, {})));
    // A lone letter is as likely to be a variable.
    if (measure?.unit && !measure.noun && !measure.scale && name !== 't') return measure.unit;
  }
  return undefined;
}

export function countedIn(question: string): Counted {
  const request = requestIn(question);
  const folded = foldInPlace(request);
  const written = ({ index, 1: found = '' }: RegExpExecArray) => {
    const start = folded.indexOf(found, index);
    return request.slice(start, start + found.length);
  };
  const [counted, other] = [...folded.matchAll(HOW_MANY)].map(written);
  if (other !== undefined) return { words: [] };
  const words = wordsIn(counted ?? '').slice(0, LONGEST_NAME);
  const end = words.findIndex((word) => isGrammar(word) || /^(?:do|does|did|will)$/.test(word));
  const units = [...folded.matchAll(IN_UNITS)].flatMap(
    (match) => leadingUnit(written(match)) ?? [],
  );
  return {
    words: end < 0 ? words : words.slice(0, end),
    unit:
      counted === undefined ? units.at(-1) : leadingUnit(counted.replace(/^(?:more|total) /, '')),
  };
}

/** The units that a question gives its quantities in. */
export function unitsIn(question: string): Expr[] {
  const words = new Set(question.match(/\p{L}{2,}|(?<=\d ?|\p{L}\/)\p{L}(?!\p{L})/gu));
  const currencies = new Set(question.match(CURRENCY_SIGN));
  const named = [...words]
    .filter((word) => isUnitWord(word) && !isGrammar(foldInPlace(word)))
    .flatMap((word) => leadingUnit(word) ?? []);
  return [...named, ...[...currencies].map((name): Expr => ({ kind: 'unit', name }))];
}

const FORMS = Object.keys(
  LEXICONS[0]?.asksForm ?? {},
) as (keyof (typeof LEXICONS)[0]['asksForm'])[];
const ASKS_FORM = FORMS.map((form): [AnswerForm, RegExp] => [
  form,
  new RegExp(asWord(LEXICONS.map(({ asksForm }) => asksForm[form]).join('|'))),
]);

/** Every form that a folded question names. */
export const formsIn = (question: string): AnswerForm[] =>
  ASKS_FORM.flatMap(([form, pattern]) => (pattern.test(question) ? form : []));

const SO_MANY_PLACES = new RegExp(`([a-z]+|\\d+)\\$? ${asWord(anyOf('decimalPlaces'))}`);
const NEAREST = [0, 1, 2, 3].map(
  (places) => new RegExp(asWord(LEXICONS.map(({ nearest }) => nearest[places]).join('|'))),
);

/** How many decimal places a folded question wants. */
export function placesIn(question: string): number | undefined {
  const [, count] = SO_MANY_PLACES.exec(question) ?? [];
  const places =
    count === undefined
      ? NEAREST.findIndex((pattern) => pattern.test(question))
      : Number(withValueInDigits(count) ?? count);
  return places >= 0 ? places : undefined;
}

const UNKNOWN = new RegExp(
  `${asWord(anyOf('asksUnknown'))} \\$?([a-z])\\$?(?=[.?:]|$| (?:if|in|when|se|si|em|en)\\b)`,
  'gi',
);

/** The x of "Solve for x", where just one letter is asked for. */
export function unknownAskedIn(question: string): string | undefined {
  const [first, second] = question.matchAll(UNKNOWN);
  return second ? undefined : first?.[1];
}

const ASKS_DIMENSION = [0, 1, 2].map((at) => {
  const names = LEXICONS.map(({ asksDimension }) => asksDimension[at]).join('|');
  return new RegExp(asWord(`${anyOf('asksValue')} (?:${names})(?! ${anyOf('and')} )`));
});

/** 1, 2 or 3, where the question asks for just a length, an area or a volume. */
export function dimensionAskedIn(question: string): number | undefined {
  const request = foldInPlace(requestIn(question));
  const [only, other] = ASKS_DIMENSION.flatMap((asks, at) => (asks.test(request) ? at + 1 : []));
  return other === undefined ? only : undefined;
}

const TEMPERATURE_SCALE =
  /(\d\$? ?)?(?:(?:[°º]|\^\{?\\circ\}?) ?(?:\\[a-z]+\{ ?)?([CF])\b|(?:[a-z]+s )?([Cc](?=elsius|ent[ií]grad)|[Ff](?=ahrenheit)))/g;

/** The scales that an answer may be in: any that is named with no number, or else all that are used. */
export function temperatureScalesIn(question: string): string[] {
  const mentions = [...question.matchAll(TEMPERATURE_SCALE)];
  const asked = mentions.filter(([, number]) => number === undefined);
  return (asked.length > 0 ? asked : mentions).map(
    ([, , sign, initial]) => `°${(sign ?? initial ?? '').toUpperCase()}`,
  );
}
