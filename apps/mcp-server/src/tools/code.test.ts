import { connect } from '../testing/in-memory.js';

test('analyze_code gives issues and signals', async () => {
  const { result } = await connect();
  expect(await result('analyze_code', { language: 'py', code: 'def f(a): eval(a)' })).toMatchObject(
    {
      language: 'python',
      syntax_valid: true,
      lines: 1,
      issues: [{ code: 'PY-EVAL', severity: 'warning', line: 1 }],
      signals: ['function:f'],
    },
  );
});

test('compile_code gives the place of an error', async () => {
  const { result } = await connect();
  expect(await result('compile_code', { language: 'ts', code: 'let a: = 1' })).toMatchObject({
    supported: true,
    success: false,
    diagnostics: [{ line: 1, column: 8 }],
  });
});

test('run_code with no engine is unavailable, and names the remedy', async () => {
  const { result } = await connect();
  expect(await result('run_code', { language: 'js', code: 'console.log(1)' })).toMatchObject({
    status: 'unavailable',
    stdout: '',
    warnings: [expect.stringContaining('systemctl start docker')],
  });
});
