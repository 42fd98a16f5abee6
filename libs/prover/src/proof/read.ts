import type { Language } from '@quaestio/contracts';
import { type Expr, fail, MathError } from '@quaestio/math';
import type { Clause } from '../core/clause.js';
import { common } from '../grammar/common-words.js';
import type { Dialect } from '../grammar/dialect.js';
import { DIRECTION_WORDS } from '../grammar/direction-words.js';
import { HARMLESS } from '../grammar/harmless.js';
import { Input } from '../grammar/input.js';
import { LABEL_WORDS } from '../grammar/label-words.js';
import { stop } from '../grammar/notation.js';
import { NUMBERS } from '../grammar/numbers.js';
import { OPTION_WORDS } from '../grammar/option-names.js';
import { type Parser, shared } from '../grammar/parser.js';
import { question } from '../grammar/question.js';
import { REPLY_WORDS } from '../grammar/reply-words.js';
import { reply } from '../grammar/reply.js';
import { maybe, phrase } from '../grammar/rule.js';
import { offersInParts } from '../grammar/several-parts.js';
import { TOPICS } from '../topics/index.js';
import { firstUnknownWord, looksLikeStory, readStory, storyInput } from '../topics/stories/read.js';
import { likelyLanguages, Vocabulary } from '../words/vocabulary.js';
import type { Word } from '../words/word.js';

export interface Parses<Result> {
  /** Every way to read the whole text. A reading that stops short is none. */
  values: Result[];
  /** When there is no reading: where the text stopped making sense. */
  unread: string;
}

const QUOTED_TOKENS = 4;

export const ALL_WORDS: readonly Word[] = [
  HARMLESS,
  LABEL_WORDS,
  OPTION_WORDS,
  REPLY_WORDS,
  common,
  DIRECTION_WORDS,
  NUMBERS,
  ...TOPICS.map((topic) => topic.words),
].flatMap((words) => Object.values(words));

let vocabularies: Record<Language, Vocabulary> | undefined;

/** Built for the first question, so that importing the prover costs little. */
function assembled(): Record<Language, Vocabulary> {
  if (vocabularies) return vocabularies;
  const offers = [...offersInParts(), ...TOPICS.flatMap(({ grammar }) => grammar())];
  offers.forEach((offer) => offer());
  const vocabularyOf = (language: Language) => new Vocabulary(ALL_WORDS, language);
  return (vocabularies = {
    pt: vocabularyOf('pt'),
    es: vocabularyOf('es'),
    en: vocabularyOf('en'),
  });
}

export const languagesOf = (text: string): Language[] => likelyLanguages(text, assembled());

export const readMathematics = (text: string, dialect: Dialect): Parses<Clause[]> =>
  readWhole(question, inputOf(text, dialect));

/** What is no question of mathematics may still be a story. */
export function readQuestion(text: string, dialect: Dialect): Parses<Clause[]> {
  const written = inputOf(text, dialect);
  const parses = readWhole(question, written);
  if (parses.values.length > 0) return parses;
  const input = storyInput(withoutStoryHeading(written), dialect);
  try {
    const { values, objection } = readStory(input);
    const unread = objection ?? describeUnread(input, firstUnknownWord(input));
    return { values, unread: looksLikeStory(input) ? unread : parses.unread };
  } catch (error) {
    // Any unknown word passes for a story's noun, so a doubt about what is no story would hide it.
    const isDoubt = error instanceof MathError && error.failure === 'unsupported';
    if (isDoubt && !looksLikeStory(input)) fail('unsupported', parses.unread);
    throw error;
  }
}

const storyHeading = shared(
  () => phrase(maybe('courtesy', ',?'), DIRECTION_WORDS.solveProblems, stop).parse,
);

/** "Solve the following problems:" adds nothing to a story that asks its own question. */
function withoutStoryHeading(input: Input): string {
  const [heading] = storyHeading(input, 0);
  return input.source.slice(heading && input.tokens[heading.end]?.start);
}

export const readReply = (text: string, dialect: Dialect): Parses<Expr> =>
  readWhole(reply, inputOf(text, dialect));

export const inputOf = (text: string, dialect: Dialect): Input =>
  new Input(text, dialect, assembled()[dialect.language]);

function readWhole<Result>(parse: Parser<Result>, input: Input): Parses<Result> {
  const values = parse(input, 0).flatMap(({ value, end }) =>
    end === input.tokens.length ? [value] : [],
  );
  return { values, unread: values.length > 0 ? '' : describeUnread(input, input.furthest) };
}

function describeUnread({ tokens, source, notationErrors }: Input, furthest: number): string {
  const stretch = tokens.slice(furthest, furthest + QUOTED_TOKENS);
  const [first, last] = [stretch[0], stretch.at(-1)];
  if (!first || !last) return 'the text ends before it says what is asked';
  const quoted = source.slice(first.start, Math.min(last.end, first.start + 60));
  const cause = notationErrors.get(furthest);
  return `could not read "${quoted}"${cause ? ` (${cause})` : ''}`;
}
