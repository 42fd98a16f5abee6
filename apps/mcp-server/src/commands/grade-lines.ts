import { pipeline } from 'node:stream/promises';
import {
  type GradingRequest,
  GradingRequestSchema,
  InputError,
  isInputError,
  LIMITS,
  parseInput,
} from '@quaestio/contracts';
import { errorMessage, jsonWithoutCiCommands } from '@quaestio/contracts/internal';
import { gradeAnswer } from '@quaestio/verifier';
import { coerce, isRecord } from '../schemas/coerce.js';
import { publishedSchema } from '../schemas/json-schema.js';
import { type Line, LineSplitter } from '../stdio/line-splitter.js';
import { say } from './terminal.js';

const ARGUMENTS = publishedSchema(GradingRequestSchema, 'input');
const NAMED_STRAYS = 20;

/** Grades each line of stdin as it comes. A bad line gets an `error` in its place, so none shifts. */
export async function gradeLines(defaults: Partial<GradingRequest>): Promise<number> {
  const grader = new LineGrader(defaults);
  async function* verdicts(chunks: AsyncIterable<Buffer>) {
    const splitter = new LineSplitter(LIMITS.messageBytes);
    for await (const chunk of chunks)
      yield Array.from(splitter.push(chunk), (line) => grader.verdictOn(line)).join('');
    yield grader.verdictOn(splitter.take());
  }
  try {
    await pipeline(process.stdin, verdicts, process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` may leave early.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
  if (grader.faults === 0) return 0;
  say(`quaestio: ${grader.faults} of the lines could not be graded; each has an "error".`);
  return 2;
}

class LineGrader {
  faults = 0;
  private number = 0;
  private readonly strays = new Set<string>();

  constructor(private readonly defaults: Partial<GradingRequest>) {}

  /** A line of JSON, or nothing for a blank line. */
  verdictOn(line: Line): string {
    this.number++;
    if ('text' in line && line.text.trim() === '') return '';
    let id: unknown;
    try {
      const { id: given, ...fields } = objectIn(line);
      id = given;
      return jsonLine({ id, ...gradeAnswer(this.requestOf(fields)) });
    } catch (error) {
      if (!isInputError(error)) throw error;
      this.faults++;
      return jsonLine({ id, error: `line ${this.number}: ${error.message}` });
    }
  }

  private requestOf(fields: Record<string, unknown>): GradingRequest {
    for (const name of Object.keys(fields)) this.noteIfStray(name);
    const { proposed_answer: response } = fields;
    const proposed_answer = isRecord(response) ? JSON.stringify(response) : response;
    const mended = coerce({ ...fields, proposed_answer }, ARGUMENTS) as object;
    return parseInput(GradingRequestSchema, { ...this.defaults, ...mended });
  }

  /** A misspelt `tolerance` would otherwise change a verdict without a word. */
  private noteIfStray(name: string): void {
    if (Object.hasOwn(GradingRequestSchema.entries, name) || this.strays.has(name)) return;
    if (this.strays.size === NAMED_STRAYS) return;
    this.strays.add(name);
    say(`quaestio: the field "${name}", first in line ${this.number}, is not used in grading.`);
  }
}

function objectIn(line: Line): Record<string, unknown> {
  if (!('text' in line))
    throw new InputError('JSON', `is over the limit of ${LIMITS.messageBytes / 2 ** 20} MiB`);
  let value: unknown;
  try {
    value = JSON.parse(line.text.trim());
  } catch (error) {
    throw new InputError('JSON', `is not valid (${errorMessage(error)})`);
  }
  if (isRecord(value)) return value;
  throw new InputError('JSON', 'must be an object with expected_answer and proposed_answer');
}

function jsonLine(value: object): string {
  return `${jsonWithoutCiCommands(JSON.stringify(value))}\n`;
}
