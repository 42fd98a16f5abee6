import { parseSettings } from '@quaestio/contracts';
import { startModelStub } from '@quaestio/model-stub';
import { createQuaestio } from './quaestio.js';

test('settings and an injected fetch reach the provider client', async () => {
  const stub = await startModelStub({ json: { answer: 'Paris' } });
  const seen = [];
  const quaestio = createQuaestio(
    parseSettings({ ...stub.environment(), QUAESTIO_LLM_SAMPLES: '3' }),
    {
      fetch: (url, init) => (seen.push(url), fetch(url, init)),
    },
  );
  const answer = await quaestio.solve({ question: 'What is the capital of France?' });
  await stub.close();
  expect(answer).toMatchObject({ status: 'answered', candidates: [{ answer: 'Paris', votes: 3 }] });
  expect(seen).toEqual(Array(3).fill(`${stub.baseUrl}/chat/completions`));
});

test('invalid input rejects, naming the field', async () => {
  const quaestio = createQuaestio(parseSettings({}));
  await expect(quaestio.solve({ question: ' ' })).rejects.toMatchObject({ field: 'question' });
  await expect(quaestio.grade({ proposed_answer: '1' })).rejects.toMatchObject({
    field: 'expected_answer',
  });
});
