import type { Entry } from '../dataset/entry.js';
import type { QuestionFinder } from '../dataset/question-finder.js';
import type { AnswerColumn } from './answer-columns.js';

/** No question's own words hold more colons than this. */
const MOST_COLONS = 8;

/** Says which question a row got under each column, where Moodle's report gives its words. */
export class PosedQuestions {
  /** The first words that a column held, of those that the key does not have. */
  private readonly unmatched = new Map<AnswerColumn, { words: string; place: string }>();

  positionOf(entry: Entry, column: AnswerColumn, finder: QuestionFinder): number | undefined {
    const { wordsColumn, name, position } = column;
    const written = wordsColumn === undefined ? '' : entry.asText(entry.values[wordsColumn], name);
    if (written === '' || written === '-') return position;
    const [worded, twin] =
      stemsOf(written)
        .map((stem) => finder.findByWords(stem))
        .find(({ length }) => length > 0) ?? [];
    if (worded !== undefined) return twin === undefined ? worded : position;

    const words = inAnyOrder(written);
    const first = this.unmatched.get(column) ?? { words, place: entry.place };
    this.unmatched.set(column, first);
    if (first.words === words) return position;
    throw entry.fault(
      `has another question beside "${name}" than ${first.place} has, so the quiz shuffled or drew its questions; give a key that has each question's words`,
    );
  }
}

/** A choice's options follow its words after a colon. The longest reading comes first. */
function stemsOf(written: string): string[] {
  const colons = [...written.matchAll(/:/g)].slice(0, MOST_COLONS);
  return [written, ...colons.reverse().map(({ index }) => written.slice(0, index))];
}

/** The options may be shuffled in each row. */
function inAnyOrder(written: string): string {
  const pieces = written.split(/[:;]/).map((piece) => piece.trim());
  return pieces.sort().join('\n');
}
