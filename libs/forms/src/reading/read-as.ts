import type { FormQuestion, FormValue, Language, ReadAs } from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import type { Choose } from '@quaestio/math';
import { measureIn } from './measure.js';
import { isBlank, readValue } from './read-value.js';

const NOTHING: ReadAs = { error: null, value: null, unit: null, lines: [] };
const SHOWN_READINGS = 3;
/** Over all the readings of all the lines, since anybody may ask and the thread is shared. */
const PARSED_CHARS = 5000;

const COMMAND = /\\(?:\p{L}+|;)/gu;
const WORD = /\p{L}{3,}|\b(?:or|ou)\b|\s[oey]\s/gu;
const UNKNOWNS = /^[xyzabc]+$/;
const COMMA = /\d(?:,|\{,\})\d/;

/** Says how an answer would be read. It never sees a key, and stores nothing. */
export async function readAs(
  question: Pick<FormQuestion, 'question' | 'type' | 'options' | 'min' | 'max'>,
  given: FormValue | null | undefined,
  language: Language | null,
): Promise<ReadAs> {
  if (given == null || isBlank(given)) return NOTHING;
  const reading = readValue(question, given, language);
  if (!reading.ok) return { ...NOTHING, error: reading.refusal };
  const { value } = reading;
  if (question.type === 'number') {
    return { ...NOTHING, value, unit: measureIn(String(given), question.question)?.unit ?? null };
  }
  if (question.type !== 'math' && question.type !== 'working') return { ...NOTHING, value };
  return { ...NOTHING, value, lines: await readLines(String(value).split('\n'), language) };
}

async function readLines(lines: string[], language: Language | null): Promise<ReadAs['lines']> {
  const math = await import('@quaestio/math');
  let charsLeft = PARSED_CHARS;

  function inLatex(text: string, choose: Choose): string | undefined {
    if ((charsLeft -= text.length) < 0) return undefined;
    const mark = (language && math.DECIMAL_MARKS[language]) ?? (COMMA.test(text) ? ',' : '.');
    return math.unless(['notation'], () =>
      math.display(math.parseNotation(text, { choose }), { medium: 'latex', mark }),
    );
  }

  function readingsOf(text: string): string[] {
    const words =
      text.replace(COMMAND, (command) => (command === '\\;' ? ' ' : '')).match(WORD) ?? [];
    // The parser would show a word as a product of its letters, which is not how it is graded.
    if (words.some((word) => !math.isNotationWord(word) && !UNKNOWNS.test(word))) return [];
    const readings = math.unless(['notation', 'unsupported', 'undefined', 'budget'], () =>
      math.withBudget(() => math.everyReading((choose) => inLatex(text, choose))),
    );
    return [...new Set(readings?.flatMap(({ result }) => result ?? []))].slice(0, SHOWN_READINGS);
  }

  return lines
    .slice(0, FORM_LIMITS.workingLines)
    .map((text) => ({ text, readings: readingsOf(text) }));
}
