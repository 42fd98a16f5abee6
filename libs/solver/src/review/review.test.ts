import { createSolver } from '../solver.js';
import { block, CAPITAL, CITIES, says, stubbed } from '../testing/stubbed.js';

const finds = (status) => ({ json: { status, confidence: 1, reason: 'I checked.' } });

test.each([
  ['supports', false, 'answered', 0.75],
  ['supports', true, 'answered', 0.85],
  ['uncertain', true, 'answered', 0.5],
  ['contradicts', true, 'needs_review', 0],
])(
  'a review that %s (consensus: %s) leaves %s at %d',
  async (verdict, hasSecond, status, confidence) => {
    const { solver } = await stubbed({
      LLM: says('Paris'),
      ...(hasSecond && { SECONDARY_LLM: says('Paris') }),
      VERIFIER_LLM: finds(verdict),
    });
    expect(await solver.solve(CAPITAL)).toMatchObject({
      status,
      confidence,
      answer: 'Paris',
      verification: { verified: false, semantic: { status: verdict, reason: 'I checked.' } },
    });
  },
);

test.each([{ status: 401 }, finds('verified')])(
  'a reviewer that gives %j has failed',
  async (reply) => {
    const { solver } = await stubbed({ LLM: says('Paris'), VERIFIER_LLM: reply });
    expect(await solver.solve(CAPITAL)).toMatchObject({
      status: 'answered',
      confidence: 0.4,
      warnings: [expect.stringContaining('VERIFIER_LLM')],
      verification: { semantic: { status: 'uncertain', confidence: 0 } },
    });
  },
);

test("the solver's own model is not an independent reviewer", async () => {
  const { solver } = await stubbed(
    { LLM: says('Paris'), VERIFIER_LLM: finds('supports') },
    { VERIFIER_LLM_MODEL: 'llm' },
  );
  expect((await solver.solve(CAPITAL)).warnings).toEqual([expect.stringContaining('own model')]);
});

test("somebody else's answer can be reviewed", async () => {
  const request = {
    ...CITIES,
    proposed_answer: 'Rome',
    option_index: 0,
    explanation: 'It is old.',
  };
  const { solver, VERIFIER_LLM } = await stubbed({ VERIFIER_LLM: finds('Contradict') });
  expect(await solver.review(request)).toEqual({
    status: 'contradicts',
    confidence: 1,
    reason: 'I checked.',
    warnings: [],
  });
  expect(block(VERIFIER_LLM.requests[0], 'proposed_answer')).toBe('Rome');
  expect(await createSolver().review(request)).toMatchObject({
    status: 'not_configured',
    reason: expect.stringContaining('QUAESTIO_VERIFIER_LLM_MODEL'),
  });
});
