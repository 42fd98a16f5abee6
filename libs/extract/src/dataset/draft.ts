import { isInputError, parseInput, type Question, QuestionSchema } from '@quaestio/contracts';
import { notedPoints } from '../exam/points.js';
import { writtenKeyOf } from '../key/written-key.js';
import type { Entry } from './entry.js';
import type { Draft } from './item.js';
import { readOptions } from './options.js';
import { questionNumber } from './question-finder.js';
import { applyTerms, type TermsReader, versionOf } from './terms.js';

/** The question in a row or a JSON object. `extra` adds what only its reader knows. */
export function draftOf(
  entry: Entry,
  terms: TermsReader,
  extra: Partial<Record<keyof Question, unknown>>,
): Draft {
  const subject = entry.text('subject');
  const { id, question, context } = wordsOf(entry);
  if (question === undefined)
    throw entry.fault(
      entry.layout.has('question', 'statement', 'text')
        ? 'has no question'
        : 'has no question; name its field with --field question=PATH',
    );
  const fields = {
    id,
    question,
    context,
    options: readOptions(entry),
    subject,
    topic: entry.text('topic'),
  };
  const version = versionOf(entry);
  const draft: Draft = {
    question: validated(entry, Object.assign(fields, extra)),
    place: entry.place,
    language: entry.text('language')?.normalize('NFKC').toLowerCase().replace(/\.$/, ''),
    category: entry.text('category') ?? subject,
    difficulty: entry.text('difficulty'),
    ...(version && { version }),
    writtenKey: writtenKeyOf(entry, fields.options),
  };
  const own = terms.read(entry, draft.writtenKey?.text);
  applyTerms(draft, { ...own, points: own.points ?? notedPoints(question).points });
  return draft;
}

/** A column named "Question" holds the question's number when another holds its words. */
function wordsOf(entry: Entry) {
  const id = entry.text('id');
  const asked = entry.text('question');
  const statement = entry.text('statement');
  const text = entry.text('text');
  const context = entry.text('context');
  const hasOtherWords = (statement ?? text) !== undefined;
  if (asked === undefined || (hasOtherWords && questionNumber(asked) !== undefined)) {
    const passage = statement === undefined ? undefined : text;
    return { id: id ?? asked, question: statement ?? text, context: context ?? passage };
  }
  const passages = [context, text, statement].filter((passage) => passage !== undefined);
  return { id, question: asked, context: passages.join('\n\n') || undefined };
}

function validated(entry: Entry, fields: object): Question {
  const given: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields)) if (value != null) given[name] = value;
  try {
    return parseInput(QuestionSchema, given);
  } catch (error) {
    throw isInputError(error) ? entry.fault(error.message) : error;
  }
}
