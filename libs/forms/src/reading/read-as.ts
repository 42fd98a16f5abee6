import type { FormQuestion, FormValue, Language, ReadAs } from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import { measureIn } from './measure.js';
import { isBlank, readValue } from './read-value.js';

const NOTHING: ReadAs = { error: null, value: null, unit: null, lines: [] };
const SHOWN_READINGS = 3;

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
  const texts = String(value).split('\n').slice(0, FORM_LIMITS.workingLines);
  const lines = texts.map(async (text) => ({ text, readings: await inLatex(text, language) }));
  return { ...NOTHING, value, lines: await Promise.all(lines) };
}

async function inLatex(text: string, language: Language | null): Promise<string[]> {
  const math = await import('@quaestio/math');
  const words = text.replace(/\\\p{L}+/gu, '').match(/\p{L}{3,}|\b(?:or|ou)\b|\s[oey]\s/gu) ?? [];
  // The parser would show a word as a product of its letters, which is not how it is graded.
  const isProse = words.some((word) => !math.isNotationWord(word) && !/^[xyzabc]+$/.test(word));
  if (isProse || text.length > FORM_LIMITS.lineChars) return [];
  const mark =
    (language && math.DECIMAL_MARKS[language]) ?? (/\d(?:,|\{,\})\d/.test(text) ? ',' : '.');
  const readings = math.unless(['notation', 'unsupported', 'undefined', 'budget'], () =>
    math.withBudget(() =>
      math.everyReading((choose) =>
        math.unless(['notation'], () =>
          math.display(math.parseNotation(text, { choose }), { medium: 'latex', mark }),
        ),
      ),
    ),
  );
  const distinct = new Set(readings?.flatMap(({ result }) => result ?? []));
  return [...distinct].slice(0, SHOWN_READINGS);
}
