// These hold for any model that can follow a JSON schema, however often it is wrong.
import { AnswerSchema, parseInput } from '@quaestio/contracts';
import { loadSettings } from './load-settings.js';
import { createQuaestio } from './quaestio.js';

const settings = loadSettings();
const quaestio = createQuaestio(settings);
const testWith = (role) => (settings.providers[role] ? test : test.skip);

/** Solves a question, and checks what every model's answer must satisfy. */
async function solve(question) {
  const answer = parseInput(AnswerSchema, await quaestio.solve(question));
  expect(['answered', 'needs_review']).toContain(answer.status);
  const { review_reason, warnings } = answer;
  expect({ review_reason, warnings }).not.toMatchObject({
    review_reason: expect.stringMatching(/provider_failure|invalid_proposal/),
  });
  expect(answer.confidence).toBeLessThanOrEqual(0.85);
  expect(answer.usage).not.toBeNull();
  return answer;
}

test('a provider is configured, and each one answers a probe', async () => {
  const probes = (await quaestio.probe()).filter(({ status }) => status !== 'not_configured');
  if (probes.length === 0) throw new Error('Set QUAESTIO_LLM_BASE_URL, _API_KEY and _MODEL first.');
  expect(probes.filter(({ status }) => status !== 'ok')).toEqual([]);
});

testWith('LLM').each([
  ['Which organelle makes most of the ATP of a cell?', ['Nucleus', 'Ribosome', 'Mitochondrion']],
  ['Qual destas cidades é a capital da França?', ['Roma', 'Paris', 'Madri']],
])('the answer to "%s" is one of its options', async (question, options) => {
  const { candidates } = await solve({ question, options });
  expect(candidates).not.toEqual([]);
  for (const { answer, option_index } of candidates) expect(answer).toBe(options[option_index]);
});

testWith('LLM')('an answer can be taken from the context', async () => {
  const { candidates } = await solve({
    context: "The name of Marta's boat is Zephyr.",
    question: "What is the name of Marta's boat?",
  });
  expect(candidates[0].answer).toMatch(/zephyr/i);
});

testWith('LLM')('a word problem is answered, and is not verified', async () => {
  const { candidates } = await solve({
    question:
      'A baker filled 7 trays with 12 rolls each, then burnt 5 rolls. How many good rolls are left?',
  });
  expect(candidates[0].answer).toMatch(/\d/);
});

testWith('VERIFIER_LLM')('the reviewer gives a verdict', async () => {
  const review = await quaestio.review({
    question: 'What is the capital of France?',
    proposed_answer: 'Paris',
  });
  expect(review.warnings.filter((warning) => !warning.includes('own model'))).toEqual([]);
  expect(review.status).not.toBe('not_configured');
});

testWith('LLM')('a call can be cancelled', async () => {
  const controller = new AbortController();
  const solving = quaestio.solve({ question: 'Why did Rome fall?' }, { signal: controller.signal });
  setTimeout(() => controller.abort('cancelled'), 20);
  await expect(solving).rejects.toBe('cancelled');
});
