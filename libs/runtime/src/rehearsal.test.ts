import { jest } from '@jest/globals';
import { rehearse } from './rehearsal.js';

test('a rehearsal goes all the way to an answer, and sends nothing', async () => {
  const sending = jest.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('sent'));
  const { answers } = await rehearse();
  expect(answers[0]).toMatchObject({ status: 'answered', method: 'openai_compatible_llm' });
  expect(sending).not.toHaveBeenCalled();
}, 60_000);
