import {
  InputError,
  parseInput,
  type Progress,
  type Question,
  QuestionSchema,
} from '@quaestio/contracts';
import { decodeText } from '@quaestio/contracts/internal';
import type { Quaestio } from '@quaestio/runtime';
import { coerce, isRecord } from '../../schemas/coerce.js';
import { publishedSchema } from '../../schemas/json-schema.js';
import { fileNamedBy, type NamedFile } from '../named-file.js';

const QUESTION_SET = /\.(jsonl|csv|tsv|xlsx)$/i;

/** The question that an argument is or that its JSON file holds, or any other file that it names. */
export async function readQuestion(argument: string): Promise<Question | NamedFile> {
  const file = await fileNamedBy(argument);
  if (!file) return { question: argument };
  if (QUESTION_SET.test(argument)) {
    throw new InputError(argument, 'is a set of questions: give it to quaestio-evaluate');
  }
  return /\.json$/i.test(argument) ? fromJson(decodeText(file.bytes), argument) : file;
}

/** The exam in a file, or its one question if it is a text with no more. */
export async function questionsIn(
  file: NamedFile,
  { extract }: Quaestio,
  { language, isOne }: { language?: string; isOne: boolean },
) {
  if (isOne) {
    const question = decodeText(file.bytes).trim();
    if (!question.startsWith('%PDF-') && !question.includes('\0')) return { question } as Question;
    throw new InputError(
      '--option',
      `goes with one question in plain text, which ${file.name} is not`,
    );
  }
  const exam = await extract.readExam(file, { language, onProgress: showProgress });
  const [first, second] = exam.questions;
  if (!first) throw new InputError(file.name, ['holds no questions.', ...exam.warnings].join(' '));
  return first.origin?.kind === 'text' && !second && exam.warnings.length === 0 ? first : exam;
}

function showProgress({ done, total }: Progress): void {
  if (process.stderr.isTTY)
    process.stderr.write(`OCR: ${done} of ${total} pages${done < total ? '\r' : '\n'}`);
}

function fromJson(text: string, name: string): Question {
  // Given as a string, the JSON is parsed and mended just as a host's arguments are.
  const question = coerce(text, publishedSchema(QuestionSchema, 'input'));
  if (!isRecord(question)) {
    throw new InputError(name, 'must hold one JSON object, with the arguments of solve_question');
  }
  return parseInput(QuestionSchema, question);
}
