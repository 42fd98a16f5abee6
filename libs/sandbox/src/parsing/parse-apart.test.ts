import { analyzeCode } from '../index.js';
import { parseApart } from './parse-apart.js';

/** Each level doubles the readings that a parser of TypeScript must try. */
const ENDLESS = {
  language: 'typescript',
  source: `x = ${'<T>(a = '.repeat(60)}1`,
  analyzes: false,
};

afterEach(async () => {
  // Whatever became of the last parser, the next job is served.
  expect((await analyzeCode({ language: 'python', code: 'a = 1' })).syntax_valid).toBe(true);
});

test('a parser that takes too long is stopped', async () => {
  expect(await parseApart(ENDLESS, undefined, 1)).toEqual({ failure: 'it took over 1 s' });
});

test('cancelling stops the parser', async () => {
  await expect(parseApart(ENDLESS, AbortSignal.timeout(300))).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

test('nesting too deep for a parser is left unchecked', async () => {
  const code = '['.repeat(50_000) + ']'.repeat(50_000);
  expect(await analyzeCode({ language: 'js', code })).toMatchObject({
    syntax_valid: null,
    issues: [{ code: 'GEN-NOT-PARSED' }],
  });
});

test('a grammar reads any depth', async () => {
  const code = `void f() { ${'while (a) '.repeat(5000)}; }`;
  expect((await analyzeCode({ language: 'c', code })).signals).toContain('loop_depth:5000');
});

test('source past the limit is refused', async () => {
  const code = 'é'.repeat(500_001);
  await expect(analyzeCode({ language: 'go', code })).rejects.toThrow(/code: .*1000000 bytes/);
});
