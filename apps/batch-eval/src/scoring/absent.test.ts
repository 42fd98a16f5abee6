import { readDataset } from '@quaestio/extract';
import fc from 'fast-check';
import { buildReport } from '../report/report.js';
import { workspace } from '../testing/workspace.js';
import { gradeResponses } from './grade-responses.js';
import { describeQuestions } from './set-question.js';

const SET =
  'id,question,key,category\na,One?,1,x\nb,Two?,2,x\nc,Three?,,y\nd,Four?,4,z\nd,Five?,5,x\nf,Six?,6,y';
const Given = fc.record({
  text: fc.constantFrom('', '1', '2', '4'),
  confidence: fc.constantFrom(undefined, 0.7),
});
const Class = fc
  .array(fc.array(fc.tuple(fc.nat(5), Given), { maxLength: 2 }), { minLength: 2, maxLength: 4 })
  .map((all) =>
    all.map((answers, index) => ({ respondent: `P${index}`, answers: new Map(answers) })),
  );

test('counting absent responses gives the figures that listing them gives', async () => {
  const { items } = await readDataset({ name: 'set.csv', bytes: Buffer.from(SET) });
  const questions = describeQuestions(items);
  async function figures(now, before, listedAbsences) {
    const graded = (sheets) => gradeResponses(questions, sheets, {}, listedAbsences);
    const facts = {
      dataset_version: 'set',
      run: { repeats: 1, questions: 6 },
      warnings: [],
      ...(await graded(now)),
    };
    const { records, absent, format_version, gate, baseline, ...head } = buildReport(facts, {
      baseline: await graded(before),
    });
    expect(format_version).toBe(listedAbsences === 0 ? 2 : 1);
    const changes = [baseline.regressed, baseline.improved].map((list) =>
      list.map((each) => JSON.stringify(each)).sort(),
    );
    // Sums in another order differ in their last digits.
    const rounded = (name, value) => (name === 'standard_error' ? value?.toFixed(9) : value);
    return JSON.parse(JSON.stringify({ ...head, changes }, rounded));
  }
  const agree = async (now, before) =>
    void expect(await figures(now, before, 0)).toEqual(await figures(now, before, Infinity));
  await fc.assert(fc.asyncProperty(Class, Class, agree), { seed: 19, numRuns: 60 });
});

test('a sparse class is reported by what it gave, and its reports merge and serve as a baseline', async () => {
  const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index)).join('\n');
  const given = (first) =>
    `student,id,response\n${rows(600, (pupil) => `P${pupil},q${(pupil + first) % 400},7`)}`;
  const { run, report } = workspace({
    'set.csv': `id,question,key\n${rows(400, (index) => `q${index},Door ${index}?,7`)}`,
    'given.csv': given(0),
    'later.csv': given(1),
  });
  const whole = await report('set.csv --responses given.csv --output whole.json');
  expect(whole.summary).toMatchObject({ total: 240_000, correct: 600, unanswered: 239_400 });
  expect(whole.records).toHaveLength(600);

  for (const shard of [1, 2])
    await run(`set.csv --responses given.csv --shard ${shard}/2 --output ${shard}.json`);
  expect(await report('merge 1.json 2.json')).toEqual(whole);

  const { stdout } = await run('set.csv --responses later.csv --baseline whole.json');
  expect(stdout).toContain('600 regressed and 600 improved');
  expect(stdout).toContain('239400 responses were not given');
});
