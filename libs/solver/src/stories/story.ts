import { LANGUAGES, type Problem } from '@quaestio/contracts';
import { DECIMAL_MARKS, decimalMarksShown } from '@quaestio/math';
import { splitInlineOptions } from '@quaestio/prover';
import { likeliestLanguage } from '../translation/detect-language.js';
import { quantityIn } from './bare-options.js';
import { type Conventions, mentionsIn } from './mentions.js';

/** A question as a set-up is held against it. */
export interface Story extends Conventions {
  /** The context, then the question. */
  text: string;
  options: string[];
  /** The letters of the options, if those were typed into the question. They are then the answers. */
  labels?: string[];
  hasAttachments: boolean;
}

const STORY_CHARS = 3000;
const LEAST_WORDS = 5;
const LEAST_NUMBERS = 2;
const SUBJECTS_WITH_SUMS = ['mathematics', 'physics', 'chemistry', 'economics', 'business'];

export async function readStory(problem: Problem): Promise<Story> {
  const { stem, options } = splitInlineOptions(problem.question);
  if (options.length === 0 || problem.options?.length) return storyOf(problem);
  const story = await storyOf({
    ...problem,
    question: stem,
    options: options.map(({ text }) => text),
  });
  // What follows "a)" and "b)" may be further questions. Options are quantities.
  return areQuantities(story)
    ? { ...story, labels: options.map(({ label = '' }) => label) }
    : storyOf(problem);
}

const areQuantities = (story: Story) =>
  story.options.every((option) => !option.includes('?')) &&
  story.options.filter((option) => quantityIn(option, story)).length >= story.options.length - 1;

async function storyOf(problem: Problem): Promise<Story> {
  const text = textOf(problem);
  const options = problem.options ?? [];
  const language = await likeliestLanguage(text, LANGUAGES);
  const convention = DECIMAL_MARKS[language];
  // Where the point is the convention, `2,5` is a list and shows nothing.
  const shown = convention === '.' ? [] : decimalMarksShown([text, ...options].join('\n'));
  const [mark, rival] = new Set([...(convention ? [convention] : []), ...shown]);
  return {
    text,
    options,
    language,
    decimalMark: rival ? undefined : mark,
    hasAttachments: Boolean(problem.attachments?.length),
  };
}

/** Whether a set-up is worth asking for: a few sentences with numbers to relate. */
export function looksLikeStory(problem: Problem): boolean {
  const text = textOf(problem);
  const subject = problem.subject?.toLowerCase();
  if (text.length > STORY_CHARS || (subject && !SUBJECTS_WITH_SUMS.includes(subject))) return false;
  if ((text.match(/\p{L}{2,}/gu)?.length ?? 0) < LEAST_WORDS) return false;
  return LANGUAGES.some((language) => {
    const mentions = mentionsIn(text, { language, decimalMark: DECIMAL_MARKS[language] }) ?? [];
    // A word is counted once, or the Portuguese "dos" would be many Spanish twos.
    const written = mentions
      .filter(({ isIncidental }) => !isIncidental)
      .map(({ start, end }) => text.slice(start, end).toLowerCase())
      .map((number, index) => (/\d/.test(number) ? index : number));
    return new Set(written).size >= LEAST_NUMBERS;
  });
}

function textOf({ context, question }: Problem): string {
  return context?.trim() ? `${context}\n${question}` : question;
}
