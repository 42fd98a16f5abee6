import { startModelStub } from '@quaestio/model-stub';
import { connect } from '../testing/in-memory.js';

const QUESTION = { question: 'What is the capital of France?' };

let stub;
afterEach(() => stub.close());

test('a slow model gives rising progress, and an abstention at the deadline', async () => {
  stub = await startModelStub({ fault: 'hang' });
  const environment = { ...stub.environment(), QUAESTIO_TOOL_DEADLINE_SECONDS: '9' };
  const { call } = await connect({ environment });
  await call('classify_question', QUESTION);
  const seen = [];
  const { structuredContent } = await call('solve_question', QUESTION, {
    onprogress: (progress) => seen.push(progress),
  });
  expect(structuredContent).toMatchObject({
    status: 'needs_review',
    warnings: [expect.stringContaining('deadline of 9 s (QUAESTIO_TOOL_DEADLINE_SECONDS)')],
  });
  expect(seen.at(-1)).toMatchObject({
    progress: 1.5,
    total: 3,
    message: expect.stringMatching(/^Asking the models \(\d+ s\)$/),
  });
}, 60_000);

/** One white pixel. */
const BMP = Buffer.from(
  '424d3a0000000000000036000000280000000100000001000000010018000000000004000000' +
    '00000000000000000000000000000000ffffff00',
  'hex',
).toString('base64');

test.each([
  ['solve_question', QUESTION],
  ['extract_questions_from_image', {}],
])(
  '%s sends a BMP as a PNG',
  async (tool, request) => {
    stub = await startModelStub({ json: { answer: 'Paris', questions: [QUESTION] } });
    const environment = { ...stub.environment(), QUAESTIO_TRANSLATION_OCR: 'never' };
    const { result } = await connect({ environment });
    await result(tool, { ...request, attachments: [{ data_base64: BMP }] });
    expect(stub.requests[0].images).toEqual([
      expect.stringMatching(/^data:image\/png;base64,iVBORw0KGgo/),
    ]);
  },
  60_000,
);
