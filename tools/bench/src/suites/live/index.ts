import { parseArgs } from 'node:util';
import { type Answer, InputError, type Question } from '@quaestio/contracts';
import { createQuaestio, loadSettings } from '@quaestio/runtime';
import { gradeAgainstKey } from '@quaestio/verifier';
import { dataPath, readJsonLines, type SuiteOptions } from '../../harness/suite.js';
import { percent, printTable, type Row } from '../../harness/table.js';
import { recordingFetch } from './recording.js';

interface Outcome {
  isAnswered: boolean;
  isRight: boolean;
}

/** The configured model on gsm8k: its first reply taken at its word, against the whole pipeline. */
export async function run(suite: SuiteOptions): Promise<void> {
  const options = {
    count: { type: 'string', default: '100' },
    replies: { type: 'string' },
  } as const;
  const { values } = parseArgs({ args: suite.args, options });
  const settings = loadSettings();
  const model = settings.providers.LLM?.model;
  if (model === undefined) throw new InputError('QUAESTIO_LLM_MODEL', 'this suite needs a model');
  const path = dataPath(suite, 'questions', 'gsm8k.jsonl');
  const questions = readJsonLines<Question>(path).slice(0, Number(values.count));

  const send = recordingFetch(values.replies);
  const firstReplies = new Map<Question, string>();
  const quaestio = createQuaestio(settings, {
    async fetch(url, init) {
      const response = await send(url, init);
      const body = String(init?.body);
      const asked = questions.find(({ question }) =>
        body.includes(JSON.stringify(question).slice(1, -1)),
      );
      if (asked && response.ok && !firstReplies.has(asked)) {
        firstReplies.set(asked, await contentOf(response.clone()));
      }
      return response;
    },
  });
  const { answers } = await quaestio.evaluate(questions, {
    onProgress: ({ done, total }) => process.stderr.write(`${done}/${total}\r`),
  });

  const alone = [...firstReplies].map(([question, reply]) => takenAtItsWord(question, reply));
  const wronglyVerified = answers.filter(
    ({ status, correct }) => status === 'verified' && !correct,
  );
  printTable(`${model} on the first ${questions.length} gsm8k questions`, [
    summary('Model alone', alone),
    { ...summary('Pipeline', answers.map(outcomeOf)), 'Wrongly verified': wronglyVerified.length },
  ]);
  printTable('What the pipeline made of them', byOutcome(answers));
}

async function contentOf(response: Response): Promise<string> {
  const { choices } = (await response.json()) as { choices?: { message: { content?: string } }[] };
  return choices?.[0]?.message.content ?? '';
}

function takenAtItsWord(question: Question, reply: string): Outcome {
  const answer = answerField(reply);
  const isRight = gradeAgainstKey(question, { answer })?.verdict === 'equivalent';
  return { isAnswered: answer !== null, isRight };
}

function answerField(reply: string): string | null {
  try {
    return String((JSON.parse(reply) as { answer?: unknown }).answer ?? '').trim() || null;
  } catch {
    return null;
  }
}

function outcomeOf({ status, correct }: Answer): Outcome {
  const isAnswered = status === 'verified' || status === 'answered';
  return { isAnswered, isRight: isAnswered && correct === true };
}

function summary(name: string, outcomes: Outcome[]): Row {
  const answered = outcomes.filter(({ isAnswered }) => isAnswered).length;
  const right = outcomes.filter(({ isRight }) => isRight).length;
  return {
    System: name,
    Questions: outcomes.length,
    Accuracy: percent(right, outcomes.length),
    Coverage: percent(answered, outcomes.length),
    'Accuracy when answered': percent(right, answered),
  };
}

function byOutcome(answers: Answer[]): Row[] {
  const nameOf = (answer: Answer) => answer.review_reason ?? answer.status;
  return [...new Set(answers.map(nameOf))].sort().map((name) => {
    const group = answers.filter((answer) => nameOf(answer) === name);
    return {
      Outcome: name,
      Questions: group.length,
      Right: group.filter((each) => each.correct).length,
    };
  });
}
