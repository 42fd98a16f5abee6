import { readDataset, readOutputs, readResponses } from '../index.js';
import { file, jsonl } from '../testing/files.js';

const ROW = { question: 'One?', answer: '1' };
const OPTIONS = ['Iron', 'Neon', 'Water'];
const said = (content, role = 'assistant') => ({ role, content });
const outputsOf = (rows, options) => readOutputs(file(jsonl(...rows)), options);
const samplesOf = (given) => [given, ...(given.others ?? [])].map(({ text }) => text);

describe('plain rows', () => {
  test.each([
    [
      {
        outputs: [
          { index: 0, text: '2' },
          { index: 1, text: '3' },
        ],
      },
      ['2', '3'],
    ],
    [{ response: { model: 'm', choices: [{ message: said('2') }] } }, ['2']],
    [
      {
        response: [
          { type: 'thinking', thinking: '1?' },
          { type: 'text', text: '2' },
        ],
      },
      ['2'],
    ],
    [{ completion: [said('One?', 'user'), said('2')] }, ['2']],
    [{ responses: ['2', '3'] }, ['2', '3']],
    [{ generations: String.raw`['So\n2', "It's 3"]` }, ['So\n2', "It's 3"]],
    [{ response: '["2", "3"]' }, ['["2", "3"]']],
    [{ model_outputs: '2' }, ['2']],
    [{ response: { text: '3?', final_answer: '2' } }, ['{"text":"3?","final_answer":"2"}']],
  ])('%j says %j', async (fields, samples) => {
    const { sheets } = await outputsOf([
      { ...ROW, ...fields },
      { ...ROW, question: 'Two?', pred: 2 },
    ]);
    expect(samplesOf(sheets[0].answers.get(0))).toEqual(samples);
  });

  test.each([
    [
      { prompt: [said('Think.', 'system'), said('One?', 'user')], solution: '1' },
      { question: 'One?' },
    ],
    [{ question: 'One?', label: '7', correct: true }, { expected_answer: '7' }],
    [{ question: 'One?', reference: '7', correct: 0 }, { expected_answer: '7' }],
    [{ question: 'One?', answer: ['7'] }, { expected_answer: '7' }],
    [
      { ctx: 'It is', endings: OPTIONS, label: '0' },
      { question: 'It is', expected_option_index: 0 },
    ],
    [
      { question: 'Gas?', mc1_targets: { choices: OPTIONS, labels: [0, 1, 0] } },
      { expected_option_index: 1 },
    ],
    [
      { question: 'Gas?', choices: { text: OPTIONS, label: ['1', '2', '3'] }, answerKey: '2' },
      { expected_option_index: 1 },
    ],
    [
      { question: 'Gas?', choices: `['Iron' "Neon's"]`, answer: 'B' },
      { options: ['Iron', "Neon's"] },
    ],
  ])('%j asks %j', async (fields, question) => {
    const { items } = await outputsOf([{ ...fields, pred: 'x' }]);
    expect(items[0].question).toMatchObject(question);
  });

  test('an earlier verdict is never the key, and a list of keys waits for its flags', async () => {
    await expect(
      outputsOf([{ question: 'One?', truth: '7', pred: '7', correct: 1 }]),
    ).rejects.toThrow('--field answer=PATH');
    const rows = [{ question: 'Who?', answer: ['Ana', 'Rui'], pred: 'Rui' }];
    await expect(outputsOf(rows)).rejects.toThrow('--field accepted=PATH');
    const { items } = await outputsOf(rows, {
      fields: { answer: 'answer[0]', accepted: 'answer' },
    });
    expect(items[0].question).toMatchObject({
      expected_answer: 'Ana',
      accepted_answers: ['Ana', 'Rui'],
    });
  });

  test('an answer beside a reference is not taken for the key', async () => {
    const rows = [{ ...ROW, reference: '7', response: 'So 1.' }];
    await expect(outputsOf(rows)).rejects.toThrow('--field answer=reference');
  });

  test("two models' rows are not one model's samples", async () => {
    const { sheets } = await outputsOf(
      ['x', 'y'].map((model_name) => ({ ...ROW, model_name, predict: '1' })),
    );
    expect(sheets.map(({ respondent }) => respondent)).toEqual(['x', 'y']);
  });

  test('a blank among joined options keeps its letter', async () => {
    const row = { question: 'Gas?', p: 'Iron', q: '', r: 'Neon', s: '', answer: 'C', pred: 'C' };
    const { items } = await outputsOf([row], { fields: { options: 'p+q+r+s' } });
    expect(items[0].question).toMatchObject({
      options: ['Iron', '', 'Neon'],
      expected_answer: 'Neon',
    });
  });

  test('a blank among joined samples counts, and a lone row keeps its list', async () => {
    const first = async (row, fields) =>
      samplesOf((await outputsOf([{ ...ROW, ...row }], { fields })).sheets[0].answers.get(0));
    expect(await first({ r1: '1', r2: '' }, { response: 'r1+r2' })).toEqual(['1', '']);
    expect(await first({ responses: [{ text: '2' }] })).toEqual(['2']);
    await expect(first({ model_answer: '1', generation: '2' })).rejects.toThrow(
      'may be in "generation"',
    );
  });

  test('a first request that failed is a blank, and rows may be wrapped as outputs', async () => {
    const outputs = [
      { ...ROW, error: 'timeout' },
      { question: 'Two?', answer: '2', pred: '3' },
    ];
    const { sheets } = await readOutputs(file(JSON.stringify({ canary: 'c', outputs })));
    expect([...sheets[0].answers.values()].map(({ text }) => text)).toEqual(['', '3']);
  });

  test('numbers are positions only where every response and every key is one', async () => {
    const chosen = async (keys, preds) => {
      const sets = [OPTIONS, ['1', '2', '3']];
      const rows = sets.map((choices, at) => ({
        question: `${at}?`,
        choices,
        answer: keys[at],
        pred: preds[at],
      }));
      const { sheets } = await outputsOf(rows);
      return [...sheets[0].answers.values()].map(({ text, option_index }) => option_index ?? text);
    };
    expect(await chosen([0, 1], [2, 1])).toEqual([2, 1]);
    expect(await chosen([0, 1], ['Iron', 1])).toEqual(['Iron', '1']);
    expect(await chosen(['A', 'B'], [2, 1])).toEqual(['2', '1']);
  });
});

describe('responses apart', () => {
  async function read(content, set = 'question,key\nOne?,1\nTwo?,2\nThree?,3') {
    const { items } = await readDataset(file(set));
    const { sheets, warnings } = await readResponses(file(content), items, { allowSamples: true });
    const answers = Object.fromEntries(
      [...sheets[0].answers].map(([at, given]) => [at, samplesOf(given)]),
    );
    return { answers, warnings };
  }

  test("a question's words outrank an id that counts in another way", async () => {
    const { answers } = await read('id,question,response\n1,Two?,b\n0,One?,a');
    expect(answers).toEqual({ 0: ['a'], 1: ['b'] });
  });

  test("a list of responses is a question's samples, or a pupil's sheet", async () => {
    const set = 'id,question,key\na,One?,1\nb,Two?,2';
    const listed = async (id) => (await read(jsonl({ id, responses: ['x', 'y'] }), set)).answers;
    expect(await listed('b')).toEqual({ 1: ['x', 'y'] });
    expect(await listed(1)).toEqual({ 0: ['x'], 1: ['y'] });
  });

  test("ids that lead to other words draw a warning, and a prompt's wrapping does not", async () => {
    const warningsOn = async (prompt) =>
      (await read(`id,prompt,response\n1,${prompt},a\n2,,b\n3,,c`)).warnings;
    expect(await warningsOn('Nine?')).toEqual([expect.stringContaining('another dataset')]);
    expect(await warningsOn('Solve: One? Answer:')).toEqual([]);
  });

  test("any provider's custom_id names a question, and not a pupil", async () => {
    expect((await read('custom_id,response\n2,b')).answers).toEqual({ 1: ['b'] });
  });

  test('an id that was not used is named', async () => {
    const { warnings } = await read('idx,response\n2,c\n0,a\n1,b');
    expect(warnings).toEqual([expect.stringContaining('by their order, and not by "idx"')]);
  });

  test.each([
    ['question,output,generation\nOne?,1,7\nTwo?,2,7', 'may be in "generation"'],
    ['question,answer,solution\nOne?,1,7\nTwo?,2,7', 'may be in "solution"'],
    ['src,response\nThree?,3\nOne?,1\nTwo?,2', 'give --field id=src'],
    ['gold,response\n3,3\n1,1\n2,2', 'as its "gold" shows'],
    ['id,gpt,llama\n1,1,1\n2,3,2\n3,3,3', '--field response=COLUMN'],
  ])('%j stops', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });
});

describe('lm-evaluation-harness', () => {
  const written = {
    doc_id: 0,
    doc: ROW,
    target: '0',
    arguments: [['One?', {}]],
    resps: [['1']],
    filtered_resps: ['1'],
  };
  const likely = (count, acc) => ({
    ...written,
    arguments: Object.fromEntries(
      Array.from({ length: count }, (_none, at) => [
        `gen_args_${at}`,
        { arg_1: ` o${at}`, arg_0: 'Q' },
      ]).sort(),
    ),
    resps: [[[-1]]],
    filtered_resps: Array.from({ length: count }, (_none, at) => [at === 2 ? -1 : -9]),
    acc,
  });

  test('a task whose metric is not about its target is left out, unless that is asked for', async () => {
    const rows = [{ ...written, prompt_level_strict_acc: true }];
    await expect(outputsOf(rows)).rejects.toThrow('--scorer prompt_level_strict_acc');
    expect((await outputsOf(rows, { scorer: 'prompt_level_strict_acc' })).items).toHaveLength(1);
    await expect(outputsOf([likely(3, 0.93)])).rejects.toThrow('a share of the likelihood');
  });

  test("an older release's second filter is no second sample", async () => {
    const { sheets } = await outputsOf([
      { ...written, exact_match: 0 },
      { ...written, exact_match: 1 },
    ]);
    expect(samplesOf(sheets[0].answers.get(0))).toEqual(['1']);
  });

  test('options keep their order when the keys of a log were sorted', async () => {
    const { items, sheets } = await outputsOf([likely(12, 0)]);
    expect(items[0].question.options[sheets[0].answers.get(0).option_index]).toBe('o2');
  });
});

test("MMLU's rows may have a title above them and a separator after them", async () => {
  const { items } = await readDataset(
    file(
      'Chemistry\nWhich is a gas?,Iron,Neon,Salt,Tin,B,\nWhich is a salt?,Iron,Neon,Salt,Tin,c,',
    ),
  );
  expect(items.map(({ question }) => question.expected_answer)).toEqual(['Neon', 'Salt']);
});

describe("OpenAI's batch output", () => {
  const line = (custom_id, choice) => ({ custom_id, response: { body: { choices: [choice] } } });
  async function read(...files) {
    const { items } = await readDataset(file('id,question,key\na,One?,1\nb,Two?,2'));
    const sources = files.map((lines, at) => file(jsonl(...lines), `${at}.jsonl`));
    const { sheets, warnings } = await readResponses(sources, items, { allowSamples: true });
    return {
      said: sheets.map(({ answers }) => [0, 1].map((at) => answers.get(at).text)),
      warnings,
    };
  }

  test('an answer may be given to a tool, and one that was cut short draws a warning', async () => {
    const tool_calls = [{ function: { name: 'submit', arguments: '{"answer":1}' } }];
    const lines = [
      line('a', { message: { content: null, tool_calls } }),
      line('b', { message: said('So'), finish_reason: 'length' }),
    ];
    expect(await read(lines)).toEqual({
      said: [['{"answer":1}', 'So']],
      warnings: [expect.stringContaining('cut short')],
    });
  });

  test('a retry in another file replaces a request that failed', async () => {
    const first = [{ custom_id: 'a', error: { message: 'It expired.' } }, line('b', { text: '2' })];
    expect((await read(first, [line('a', { text: '1' })])).said).toEqual([['1', '2']]);
  });
});
