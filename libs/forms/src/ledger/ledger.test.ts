import { formWith, modelThat } from '../testing/stores.js';

const QUESTIONS = [{ question: 'How was it?' }, { question: 'Anything else?' }];
const CLEAR = () => ({ is_vague: false });

test('test sessions are debited like real ones, under their own concept', async () => {
  const { forms, answer } = await formWith(QUESTIONS, { ports: { model: modelThat(CLEAR) } });
  await forms.setBalance(1000);
  await answer(1, 'Fine', { es_prueba: true });
  await answer(1, 'Fine', { session_token: 'real' });
  await forms.deleteSession('t');
  expect(await forms.ledger()).toMatchObject({
    balance: 970,
    total_tokens: 30,
    entries: [
      { concept: 'Prueba de formulario (form)', input_tokens: 10, output_tokens: 5 },
      { concept: 'Respuesta de formulario (form)', model: 'scripted', estimated: false },
    ],
  });
});

test('a spent balance stops the model and not the answers, until it is lifted', async () => {
  const model = modelThat(CLEAR);
  const { forms, answer } = await formWith(QUESTIONS, { ports: { model } });
  await forms.setBalance(15);
  await answer(1, 'Fine');
  const spent = { warnings: [expect.stringContaining('The token balance is spent')] };
  expect(await answer(2, 'No')).toMatchObject({ accepted: true, status: 'completed', ...spent });
  expect(await forms.draft({ message: 'A quiz' })).toMatchObject({
    status: 'balance_spent',
    ...spent,
  });
  expect(model.requests).toHaveLength(1);

  await forms.setBalance(null);
  expect((await answer(1, 'Fine', { session_token: 'next' })).warnings).toEqual([]);
  expect(await forms.ledger()).toMatchObject({ balance: null, total_tokens: 30 });
});

test('calls made at once cannot all spend the same last tokens', async () => {
  const model = modelThat(CLEAR);
  const { forms, answer } = await formWith(QUESTIONS, { ports: { model } });
  await forms.setBalance(30);
  const turns = await Promise.all(
    [...'abcdefgh'].map((session_token) => answer(1, 'Fine', { session_token })),
  );
  expect(turns.filter(({ accepted }) => accepted)).toHaveLength(8);
  expect([model.requests.length, (await forms.ledger()).balance]).toEqual([2, 0]);
});

test('a provider that gives no count is not free', async () => {
  const model = modelThat(CLEAR, { input_tokens: 0, output_tokens: 0 });
  const { forms, answer } = await formWith(QUESTIONS, { ports: { model } });
  await answer(1, 'word '.repeat(400));
  const [entry] = (await forms.ledger()).entries;
  expect(entry.estimated).toBe(true);
  expect(entry.input_tokens).toBeGreaterThan(500);
});

test.each([-1, 1.5, NaN])('a balance of %s is refused', async (tokens) => {
  const { forms } = await formWith(QUESTIONS);
  await expect(forms.setBalance(tokens)).rejects.toThrow(/balance/);
});
