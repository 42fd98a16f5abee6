import {
  type Answer,
  type CallOptions,
  type FormQuestion,
  type KeyCheck,
  type Language,
} from '@quaestio/contracts';
import type { Desk } from '../desk.js';
import { metered } from '../ledger/meter.js';
import { assess } from '../quiz/grade.js';
import { pose } from '../quiz/pose.js';
import { readValue } from '../reading/read-value.js';

interface Checking extends CallOptions {
  language: Language | null;
  concept: string;
}

const REPLY_TOKENS = 1000;

/** Only a proof makes a key `verified`. A model that finds the same answer makes it `agreed`. */
export async function checkKey(
  desk: Desk,
  question: FormQuestion,
  { language, concept, signal }: Checking,
): Promise<KeyCheck> {
  const { solver } = desk;
  if (!solver) return doubtful('It was not checked: there is no solver.');
  const posed = pose(question, language);
  const { expected_answer, expected_option_index, ...problem } = posed;
  if (expected_answer) {
    const proposal = { proposed_answer: expected_answer, option_index: expected_option_index };
    const { verified } = await solver.verify({ ...problem, ...proposal }, { signal });
    if (verified) return { status: 'verified', detail: 'The solver proved it.' };
  }

  const promptChars = JSON.stringify(problem).length;
  const charge = { concept, model: 'solver', promptChars, replyTokens: REPLY_TOKENS };
  const spent = await metered(desk, charge, signal, async () => {
    const result = await solver.solve(posed, { signal });
    const replyChars = result.candidates?.length ? JSON.stringify(result.candidates).length : null;
    return { result, usage: result.usage, replyChars };
  });
  if (!spent.ok) return doubtful(`It was not checked. ${spent.warning}`);

  const answer = spent.result;
  if (answer.answer === null || !['verified', 'answered'].includes(answer.status)) {
    return doubtful(`The solver reached no answer. ${answer.warnings[0] ?? ''}`.trim());
  }
  const found = `The solver ${answer.status === 'verified' ? 'proved' : 'answered'} "${answer.answer}"`;
  return (await agrees(question, answer, language))
    ? { status: 'agreed', detail: `${found}. That matches the key, and is no proof of it.` }
    : doubtful(`${found}, which does not match it.`);
}

async function agrees(question: FormQuestion, answer: Answer, language: Language | null) {
  if (answer.correct !== null) return answer.correct;
  const reading = readValue(question, answer.answer ?? '', language);
  return reading.ok && (await assess(question, { value: reading.value }))?.verdict === 'equivalent';
}

function doubtful(detail: string): KeyCheck {
  return { status: 'doubtful', detail };
}
