import { type Line, proseOf } from '../layer/line.js';
import { anyPhrase, wholePhrase } from '../lexicon/words.js';
import { hasGivens, isHousekeeping, namesSection } from './cues.js';

const TASK = wholePhrase('plainTasks', 'findingTasks', 'workingTasks');
/** A verb gives an order where it opens a sentence or a clause. */
const ORDER = new RegExp(
  `(?:^|[.,;:!?)$\\d\\n])\\s{0,3}(?:${anyPhrase('backReference')},? )?${TASK}`,
  'iu',
);
const FUNCTION_NAME =
  /(?<!\p{L})(?:(?:arc)?(?:sin|sen|cos|tan|cot|sec|csc)h?|cotg|log|lim|exp|sqrt|[cdkm]m)(?!\p{L})|\\\p{L}+/giu;
const TOPIC_WORD = new RegExp(
  `^(?:${anyPhrase('topics')}|${anyPhrase('connectives')}|[IVX]+|º)$`,
  'iu',
);
const PLAIN_WORD = new RegExp(wholePhrase('plainTasks', 'each', 'topics', 'connectives'), 'giu');
const SIMPLE_WORD = new RegExp(
  wholePhrase('plainTasks', 'workingTasks', 'each', 'topics', 'connectives'),
  'giu',
);
const EVERYWHERE = new RegExp(wholePhrase('everywhere'), 'iu');
const OPENS_PLAINLY = new RegExp(`^\\s*${wholePhrase('plainTasks')}`, 'iu');
/** "II.", "B)" or "Part 2:" before an instruction. */
const SECTION_LABEL = new RegExp(
  `^\\s*(?:${anyPhrase('title')} (?:[IVX]{1,4}|[A-H]|\\d{1,2})\\s?[.:)–—-]+|(?:[IVX]{1,4}|[A-H])\\s?[.)–-]+)\\s+`,
  'iu',
);

/** With fewer words than this, and no verb, a line such as "12 and 18" does not say what to do. */
const LEAST_QUESTION_WORDS = 3;
/** A heading has fewer words in lower case than this. */
const SENTENCE_WORDS = 4;

export const proseIn = (lines: readonly Line[]) => lines.map(proseOf).join('\n').trim();

/** The words of three letters or more, but for names such as "cos". */
export const wordsIn = (prose: string) =>
  prose.replace(FUNCTION_NAME, ' ').match(/\p{L}{3,}/gu) ?? [];

export const isWorded = (line: Line) => wordsIn(proseOf(line)).length > 0;

export const givesOrder = (prose: string) => ORDER.test(prose);

/** Whether it asks for something, by a question mark or by a verb. */
export const asks = (prose: string) => /\?(?:\s|$)/.test(prose) || givesOrder(prose);

/** An expression or a few values, which need an instruction from elsewhere. */
export function asksNothing(lines: readonly Line[]): boolean {
  const prose = proseIn(lines);
  const words = wordsIn(prose).length;
  return words === 0 || (words < LEAST_QUESTION_WORDS && !asks(prose) && /[\d$]/.test(prose));
}

export const sectionLabelLength = (text: string) => SECTION_LABEL.exec(text)?.[0].length ?? 0;

/** "Solve the following equations": it adds nothing to a question that has words of its own. */
export function isPlainInstruction(text: string): boolean {
  return (
    OPENS_PLAINLY.test(text) &&
    text.split(/(?<=[.:])\s/).every((sentence) => {
      const isPlain = !/[\p{L}\d$]/u.test(sentence.replace(PLAIN_WORD, ''));
      return isPlain || isHousekeeping(sentence);
    })
  );
}

/** "Factor each expression": a verb, with no word that says how. */
export const isSimpleOrder = (text: string) =>
  !hasGivens(text) && !/[\p{L}\d$]/u.test(text.replace(SIMPLE_WORD, ''));

/** "Linear equations", "Tema 3: fracciones". */
export function namesTopic(text: string): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  return (
    /^\W*\d*\W*\p{Lu}\p{L}{2}/u.test(text) &&
    !/[=+$?]|:\s*$/.test(text) &&
    words.every((word) => TOPIC_WORD.test(word))
  );
}

/** A heading, by its markup or by its words, that gives no order and no value. */
export function isHeading(line: Line): boolean {
  const { text, role } = line;
  if (hasGivens(text) || asks(text.slice(sectionLabelLength(text)))) return false;
  const opensWithTopic =
    namesTopic(text.split(' ', 1)[0] ?? '') && !/[\d$.:]/.test(text) && !isLooseSentence(text);
  return (
    role === 'title' ||
    namesTopic(text) ||
    opensWithTopic ||
    (namesSection(text) && !/[$=+]/.test(text))
  );
}

/** Whether text outside the questions may tell how to answer them. Any sentence may, unless each of its words is harmless. */
export function isLooseSentence(text: string): boolean {
  const own = text.slice(sectionLabelLength(text)).trim();
  if (text.includes('___') || namesTopic(text) || isHousekeeping(own) || isPlainInstruction(own))
    return false;
  if (givesOrder(own)) return true;
  if (namesSection(text)) return false;
  const lowerCase = (own.match(/(?<!\p{L})\p{Ll}+/gu) ?? []).filter(
    (word) => !TOPIC_WORD.test(word),
  );
  const endsInStop = /[.!]$/.test(own) && own.includes(' ') && /\p{L}{2}/u.test(own);
  return endsInStop || lowerCase.length >= SENTENCE_WORDS;
}

/** Whether an instruction speaks of all the answers, or of the whole test. */
export const isForAll = (text: string) => EVERYWHERE.test(text);

/** Whether a line may say what to do: it is no title, and no housekeeping. */
export function opensInstruction({ text }: Line): boolean {
  const own = text.slice(sectionLabelLength(text));
  return givesOrder(own) || hasGivens(own) || isLooseSentence(own) || own.includes('$');
}
