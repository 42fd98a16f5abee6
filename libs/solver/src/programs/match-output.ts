import { isListed, wordsOf } from './prose.js';
import type { ProgramQuestion } from './read-program.js';
import { PROGRAM_WORDS } from './words.js';

/** The one option that shows this output. Case and digits always count: `4.0` is not `4`. */
export function optionShowing(
  output: string,
  options: readonly string[],
  { language, askedIn }: ProgramQuestion,
): number | undefined {
  const shown = options.map(withoutBackticks);
  const looseForms = [output, output.trim().replace(/\n+/g, ', ')].map(loosely);
  const exact = indexesOf(shown, (option) => tidy(option) === tidy(output));
  const loose = indexesOf(shown, (option) => looseForms.includes(loosely(option)));
  const quoted = indexesOf(shown, (option) => loosely(option) === `'${looseForms[0]}'`);

  // Quizzes on JavaScript tell 53 from "53", although both are printed alike.
  if (exact.length > 0)
    return language === 'javascript' && quoted.length > 0 ? undefined : sole(exact);
  // Beside "on separate lines" or "none of the above", a near match may be the trap.
  const hasRemark = shown.some((option) =>
    wordsOf(option).some((word) => isListed(word, askedIn, 'remarks')),
  );
  return hasRemark ? undefined : sole([...loose, ...quoted]);
}

/** The one option that is the error's name, or else the one that says only "Error". */
export function optionNaming(
  error: { name: string; isOwnFault: boolean },
  options: readonly string[],
  { askedIn }: ProgramQuestion,
): number | undefined {
  const shown = options.map(withoutBackticks);
  const mentions = indexesOf(shown, (option) => option.includes(error.name));
  if (mentions.length > 0) {
    const index = sole(mentions);
    return index !== undefined && shown[index]?.trim() === error.name ? index : undefined;
  }
  const phrases = PROGRAM_WORDS[askedIn].failure.split('|');
  const failures = indexesOf(shown, (option) => phrases.includes(wordsOf(option).join(' ')));
  return error.isOwnFault ? sole(failures) : undefined;
}

function withoutBackticks(option: string): string {
  const text = option.trim().replace(/\r\n?/g, '\n');
  return /^```.*\n([^]*)```$/.exec(text)?.[1] ?? /^`([^`]+)`$/.exec(text)?.[1] ?? text;
}

function tidy(text: string): string {
  const lines = text.trim().split('\n');
  return lines.map((line) => line.trimEnd()).join('\n');
}

/** Without the differences that typing an option brings: line breaks, spacing and kinds of quote. */
function loosely(text: string): string {
  const spaced = text
    .trim()
    .replace(/["“”‘’]/g, "'")
    .replaceAll('−', '-')
    .replace(/\s+/g, ' ');
  // With no brackets around it, "1,5" may be one number.
  return /[[({]/.test(spaced) ? spaced.replace(/(?<=[[({,:]) | (?=[\])},])/g, '') : spaced;
}

function indexesOf(options: string[], fits: (option: string) => boolean): number[] {
  return options.flatMap((option, index) => (fits(option) ? [index] : []));
}

function sole(indexes: number[]): number | undefined {
  return indexes.length === 1 ? indexes[0] : undefined;
}
