import { InputError, type Question } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import { someOf } from '../dataset/some-of.js';
import { anyWord, bareName } from '../lexicon/words.js';
import { KEY_STYLES, type KeyStyle, type Readings, readingsOf } from './key-readings.js';
import type { WrittenKey } from './written-key.js';

export interface KeyedQuestion {
  question: Question;
  key: WrittenKey;
}

interface Choice extends KeyedQuestion {
  readings: Readings;
}

const ANNULLED = new RegExp(`^${anyWord('annulled')}$`);

/** The "A" of "A (annulled)". */
const STRUCK_LETTER = /^[A-H] (?=[(–-])/i;

const STYLE_NAMES: Record<KeyStyle, string> = {
  letter: 'as a letter',
  text: "as an option's text",
  index0: 'as an index from 0',
  index1: 'as an index from 1',
};

/**
 * Writes one file's keys into their questions, and returns warnings. The styles that fit every
 * key in the file settle what a `1` or an `A` means; where they do not, it throws with the rows.
 */
export function resolveKeys(
  fileName: string,
  keyed: readonly KeyedQuestion[],
  givenStyle: KeyStyle | undefined,
): string[] {
  const warnings: string[] = [];
  const choices = keyed.flatMap((one) => writeOrDefer(one, givenStyle, warnings) ?? []);
  const styles = givenStyle
    ? [givenStyle]
    : KEY_STYLES.filter((style) => choices.every(({ readings }) => style in readings));

  const ambiguous: Choice[] = [];
  for (const choice of choices) {
    const [index, other] = possibleIndexes(choice.readings, styles);
    if (other !== undefined || (styles.length === 0 && isBareNumber(choice.readings))) {
      ambiguous.push(choice);
    } else if (index !== undefined) {
      choice.question.expected_option_index = index;
      choice.question.expected_answer = choice.question.options?.[index];
    }
  }
  if (ambiguous.length === 0) return warnings;
  const remedy = `has ambiguous keys: ${someOf(ambiguous.map(describe), '; ')}. Write the keys as letters, or give the key style (--key-style ${KEY_STYLES.join('|')})`;
  throw new InputError(fileName, remedy);
}

export function annuls({ text = '', prefersText }: WrittenKey): boolean {
  return !prefersText && ANNULLED.test(bareName(text.replace(STRUCK_LETTER, '')));
}

/** Writes the key as it stands, and returns it if it may yet name an option. */
function writeOrDefer(
  { question, key }: KeyedQuestion,
  givenStyle: KeyStyle | undefined,
  warnings: string[],
): Choice | undefined {
  const { text, index, place } = key;
  const readings = text !== undefined && question.options ? readingsOf(text, question.options) : {};
  const namesAnOption = Object.keys(readings).length > 0;
  if (!namesAnOption && annuls(key)) {
    warnings.push(`The question in ${place} is annulled, so it is not scored.`);
    return undefined;
  }
  if (text !== undefined) question.expected_answer = text;
  if (index !== undefined) {
    question.expected_option_index = index;
    if (namesAnOption && !Object.values(readings).includes(index)) {
      warnings.push(`In ${place}, the key "${text}" is not option ${index}; the index was used.`);
    }
    return undefined;
  }
  if (key.prefersText && !givenStyle && readings.text !== undefined) {
    question.expected_option_index = readings.text;
    return undefined;
  }
  return namesAnOption ? { question, key, readings } : undefined;
}

function possibleIndexes(readings: Readings, styles: readonly KeyStyle[]): number[] {
  const allowed = styles.length > 0 ? styles : KEY_STYLES;
  return [...new Set(allowed.flatMap((style) => readings[style] ?? []))];
}

/** Among letters and texts, a number that is no option's text is as likely a slip as an index. */
function isBareNumber({ letter, text }: Readings): boolean {
  return letter === undefined && text === undefined;
}

function describe({ key, readings }: Choice): string {
  const meanings = KEY_STYLES.flatMap((style) => {
    const index = readings[style];
    return index === undefined ? [] : `option ${optionLabel(index)} ${STYLE_NAMES[style]}`;
  });
  if (meanings.length === 1) meanings.push("no option's text");
  return `in ${key.place}, "${key.text}" is ${meanings.join(' or ')}`;
}
