import type { WorksheetWords } from './worksheet/words.js';

/** What a column or a JSON field may hold. */
export type Field =
  | 'id'
  | 'question'
  /** The question's words, where `question` may be its number. */
  | 'statement'
  /** The question's words if nothing else gives them, and otherwise its passage. */
  | 'text'
  | 'context'
  | 'options'
  | 'key'
  | 'keyText'
  | 'keyIndex'
  /** The key in a dataset or a key file, and the given answer in a file of responses. */
  | 'answer'
  | 'response'
  | 'responseIndex'
  | 'responses'
  | 'respondent'
  | 'confidence'
  | 'language'
  | 'category'
  | 'difficulty'
  | 'subject'
  | 'topic'
  | 'points'
  | 'tolerance'
  /** Further right answers. */
  | 'accepted'
  /** How the answer must be written. */
  | 'form'
  | 'version'
  /** A list of questions inside a JSON object. */
  | 'items';

/** One language's words. Case, accents, spaces and punctuation do not matter. */
export interface Lexicon {
  /** Where a file has two names for one field, the earlier name wins. */
  fields: Partial<Record<Field, string[]>>;
  /** What may stand before an option's letter, as in "Option A". */
  option: string[];
  /** What may stand before a question's number, as in "Question 3". */
  questionNumber: string[];
  /** A key that withdraws its question. */
  annulled: string[];
  /** What opens a row that sums up a table. */
  summary: string[];
  exam: ExamWords;
}

/** The words that give an exam's text its structure. Spaces matter here. */
export interface ExamWords extends WorksheetWords {
  /** What opens a question's heading, as in "Question 3". */
  heading: string[];
  /** What opens a line that gives one question's key. */
  answerLine: string[];
  /** The title of a closing key. */
  keyHeading: string[];
  /** What opens a comment on the key. */
  explanation: string[];
  /** These three make a range, as in "questions 4 to 6" and "questions 4 and 5". */
  questions: string[];
  through: string[];
  and: string[];
  /** What opens a passage. */
  passage: string[];
  /** Words of an instruction that may change an answer. */
  givens: string[];
  /** Words of an instruction that cannot, such as "Answer all the questions". */
  housekeeping: string[];
  /** Words of a title that asks for nothing. */
  title: string[];
  page: string[];
  /** Pronouns that keep their hyphen when a line ends before them. */
  clitics: string[];
}
