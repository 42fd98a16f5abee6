import { createReadStream, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import {
  decodeText,
  errorMessage,
  InputError,
  LIMITS,
  parseInput,
  type Question,
  QuestionSchema,
} from '@quaestio/contracts';
import { coerce, isRecord } from '../schemas/coerce.js';
import { publishedSchema } from '../schemas/json-schema.js';

const MAX_BYTES = LIMITS.messageBytes;
const FILE_NAME = /^\S+\.(txt|md|jsonl?|csv|tsv|xlsx|pdf|docx|png|jpe?g)$/i;
const QUESTION_SET = /\.(jsonl|csv|tsv|xlsx)$/i;

/** The question that an argument is, or that the file it names holds, as text or as JSON. */
export async function readQuestion(argument: string): Promise<Question> {
  if (argument === '-') return { question: await readText(process.stdin, 'stdin') };
  if (!exists(argument)) {
    if (FILE_NAME.test(argument)) throw new InputError(argument, 'no such file');
    return { question: argument };
  }
  if (QUESTION_SET.test(argument)) {
    throw new InputError(argument, 'is a set of questions: give it to quaestio-evaluate');
  }
  const text = await readText(createReadStream(argument), argument);
  return /\.json$/i.test(argument) ? fromJson(text, argument) : { question: text };
}

function fromJson(text: string, name: string): Question {
  // Given as a string, the JSON is parsed and mended just as a host's arguments are.
  const question = coerce(text, publishedSchema(QuestionSchema, 'input'));
  if (!isRecord(question)) {
    throw new InputError(name, 'must hold one JSON object, with the arguments of solve_question');
  }
  return parseInput(QuestionSchema, question);
}

function exists(path: string): boolean {
  try {
    return Boolean(statSync(path));
  } catch {
    // Most questions are no valid path at all.
    return false;
  }
}

async function readText(stream: Readable, name: string): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_BYTES) break;
    }
  } catch (error) {
    throw new InputError(name, `could not be read (${errorMessage(error)})`);
  }
  const text = decodeText(Buffer.concat(chunks));
  if (text.startsWith('%PDF-') || text.includes('\0')) {
    throw new InputError(name, 'is not plain text: give a text file that holds one question');
  }
  if (bytes > MAX_BYTES) {
    throw new InputError(name, `is over the limit of ${MAX_BYTES / 2 ** 20} MiB`);
  }
  return text.trim();
}
