import type { Language } from '@quaestio/contracts';
import { MathError } from '@quaestio/math';
import type { Clause } from '../../core/clause.js';
import type { Dialect } from '../../grammar/dialect.js';
import { Input, type PhraseMatch } from '../../grammar/input.js';
import { shared } from '../../grammar/parser.js';
import { rule } from '../../grammar/rule.js';
import { Vocabulary } from '../../words/vocabulary.js';
import type { Word } from '../../words/word.js';
import { ages } from './closed/ages.js';
import { assortments } from './closed/assortments.js';
import { type ClosedFrame, SHARED_WORDS } from './closed/closed-frame.js';
import { cuts } from './closed/cuts.js';
import { cycles } from './closed/cycles.js';
import { discounts } from './closed/discounts.js';
import { equalLots } from './closed/equal-lots.js';
import { interest } from './closed/interest.js';
import { measures } from './closed/measures.js';
import { meetings } from './closed/meetings.js';
import { mixtures } from './closed/mixtures.js';
import { rectangles } from './closed/rectangles.js';
import { shares } from './closed/shares.js';
import { work } from './closed/work.js';
import type { Frame } from './frames/frame.js';
import { equalGroups } from './frames/groups.js';
import { holdings, shortfall } from './frames/holdings.js';
import { lasting } from './frames/lasting.js';
import { pace } from './frames/pace.js';
import { parts } from './frames/parts.js';
import { prices } from './frames/prices.js';
import { recipe } from './frames/recipes.js';
import { eachDoing, repeatedDeed } from './frames/repeated.js';
import { evenly, sharing } from './frames/sharing.js';
import { tasks } from './frames/tasks.js';
import { NOUNS } from './lexicon/nouns.js';
import { VERB_FORMS } from './lexicon/verbs.js';
import { resolved } from './meaning/resolution.js';
import { Scene } from './meaning/scene.js';
import type { Sought } from './meaning/set-up.js';
import { number } from './syntax/numbers.js';
import { type Piece, pieces } from './syntax/clauses.js';
import { SMALL_WORDS } from './syntax/parties.js';
import { SCENE_WORDS } from './syntax/scene-setting.js';

const FRAMES: readonly Frame[] = [
  lasting,
  evenly,
  prices,
  eachDoing,
  repeatedDeed,
  recipe,
  sharing,
  equalGroups,
  pace,
  parts,
  tasks,
  shortfall,
];

const CLOSED_FRAMES: readonly ClosedFrame[] = [
  ages,
  assortments,
  cuts,
  cycles,
  discounts,
  equalLots,
  interest,
  measures,
  meetings,
  mixtures,
  rectangles,
  shares,
  work,
];

/** Stories have words of their own, so that any other word is free to name what is counted. */
export const STORY_WORDS: readonly Word[] = [
  ...SMALL_WORDS,
  VERB_FORMS,
  ...[NOUNS, SCENE_WORDS, SHARED_WORDS, ...CLOSED_FRAMES.map(({ words }) => words)].flatMap(
    (words) => Object.values(words),
  ),
];

const vocabularies: Partial<Record<Language, Vocabulary>> = {};

const clauseByClause: ClosedFrame['parse'] = shared(() =>
  rule([pieces], (parse) => (scene: Scene) => inSomeFrame(parse, scene)),
);

export interface StoryReadings {
  /** Every set-up that the text can be read as. */
  values: Clause[][];
  /** Why words that were all read make up no frame. */
  objection?: string;
}

export function storyInput(text: string, dialect: Dialect): Input {
  const vocabulary = (vocabularies[dialect.language] ??= new Vocabulary(
    STORY_WORDS,
    dialect.language,
  ));
  return new Input(text, dialect, vocabulary);
}

/** A story tells of a number with an everyday verb, in no formula, before it goes on to another clause. */
export function looksLikeStory(input: Input): boolean {
  const { tokens } = input;
  const lastBreak = tokens.slice(0, -1).findLastIndex(({ text }) => /^[.,;]$/.test(text));
  const told = tokens.slice(0, Math.max(lastBreak, 0));
  const isEveryday = ({ word, value }: PhraseMatch) =>
    word === NOUNS.firstNames ||
    word === NOUNS.places ||
    (word === VERB_FORMS && !/^(?:exist|find|add|share|solve) /.test(value));
  return (
    !tokens.some(({ type, text }) => type === 'command' || /^[=<>^+]$/.test(text)) &&
    told.some((_, position) => number(input, position).length > 0) &&
    told.some((_, position) => input.phrasesAt(position).some(isEveryday))
  );
}

/** Any unknown word passes for a noun, so reading stops only after it. This is where it stands. */
export function firstUnknownWord(input: Input): number {
  const isUnknown = (position: number) =>
    /^\p{Ll}{2}/u.test(input.tokens[position]?.text ?? '') &&
    input.phrasesAt(position).length === 0;
  let position = Math.min(input.furthest, input.tokens.length - 1);
  while (isUnknown(position - 1)) position--;
  return position;
}

/** A closed frame knows its words better, so its reading of "hace 3 años" has no rival in "makes 3 years". */
export function readStory(input: Input): StoryReadings {
  const closed = setUpsBy(
    CLOSED_FRAMES.map(({ parse }) => parse),
    input,
  );
  return closed.values.length > 0 ? closed : setUpsBy([clauseByClause], input);
}

function setUpsBy(parsers: readonly ClosedFrame['parse'][], input: Input): StoryReadings {
  const parses = parsers
    .flatMap((parse) => parse(input, 0))
    .filter(({ end }) => end === input.tokens.length);
  const readings: StoryReadings = { values: [] };
  for (const { value: setUp } of parses) {
    try {
      const scene = new Scene(input.dialect.language);
      readings.values.push(scene.setUp.asking(setUp(scene)));
    } catch (error) {
      if (!(error instanceof MathError) || error.failure !== 'notation') throw error;
      readings.objection = error.message;
    }
  }
  return readings;
}

function inSomeFrame(parse: readonly Piece[], scene: Scene): Sought {
  const story = resolved(parse, scene);
  for (const frame of FRAMES) {
    const sought = frame(story, scene);
    if (sought) return sought;
  }
  return holdings(story, scene);
}
