import { createSolver } from '../solver.js';
import { says, stubbed } from '../testing/stubbed.js';

const fence = (code, tag = 'python') => `\`\`\`${tag}\n${code}\n\`\`\``;
const PYTHON = `What does this program print?\n${fence('print(x)')}`;
const JAVASCRIPT = `What is logged?\n${fence('console.log(x)', 'js')}`;

/** A runner that gives these results in turn, and then repeats the last. */
function runnerOf(...results) {
  const requests = [];
  const run = async (request) => ({
    status: 'completed',
    ended_by: 'exit',
    exit_code: 0,
    stdout: '',
    stderr: '',
    truncated: false,
    runtime: 'Python 3.12.8',
    warnings: [],
    ...(results[requests.push(request) - 1] ?? results.at(-1)),
  });
  return { run, requests };
}

const solve = (question, ...results) =>
  createSolver({ codeRunner: runnerOf(...results) }).solve(question);
const raises = (line, stdout = '') => ({
  status: 'error',
  exit_code: 1,
  stdout,
  stderr: `Traceback (most recent call last):\n  File "main.py", line 1\n${line}\n`,
});

test('a run is answered and never verified, with the version as evidence', async () => {
  const answer = await solve({ question: PYTHON, options: ['4', '4.0'] }, { stdout: '4.0\n' });
  expect(answer).toMatchObject({
    status: 'answered',
    method: 'code_execution',
    answer: '4.0',
    option_index: 1,
    confidence: 0.9,
    verification: { verified: false },
    evidence: { steps: ['Run on Python 3.12.8, the program printed:\n4.0'] },
  });
});

test('an open question gets the output, and code read by OCR gets less confidence', async () => {
  const answer = await solve({ question: PYTHON, origin: { kind: 'ocr' } }, { stdout: '1\n2\n' });
  expect(answer).toMatchObject({ answer: '1\n2', option_index: null, confidence: 0.65 });
});

test.each(
  [
    [{ question: `Qual é a saída do código a seguir?\n${fence('print(1)', 'py')}` }, 'print(1)'],
    [{ question: `¿Qué imprime este programa en Python 3? ${fence('x = 1', '')}` }, 'x = 1'],
    [{ question: 'O que será impresso?', context: fence('print(1)') }, 'print(1)'],
    [{ question: `What's the output?\r\n${fence('  if a:\r\n    b')}` }, 'if a:\n  b'],
    [{ question: 'What does `print(2 ** 3)` print?' }, 'print(2 ** 3)'],
    [{ question: 'Consider the code:\na = 1\nprint(a)\nWhat is printed?' }, 'a = 1\nprint(a)'],
    [{ question: 'What is the output?\nconsole.log(`a`);' }, 'console.log(`a`);', 'javascript'],
  ].map(([question, code, language = 'python']) => [question, { code, language }]),
)('runs the code of %j', async (question, request) => {
  const codeRunner = runnerOf({ stdout: '1\n' });
  await createSolver({ codeRunner }).solve(question);
  expect(codeRunner.requests[0]).toEqual(request);
});

test.each([
  `How many lines does this program print?\n${fence('print(1)')}`,
  `What does this program NOT print?\n${fence('print(1)')}`,
  `What does this program print for n = 3?\n${fence('print(1)')}`,
  `Qual é o último valor impresso?\n${fence('print(1)')}`,
  `What does this Python 2 program print?\n${fence('print(1 / 2)')}`,
  `What does this Python 3.5 program print?\n${fence('print(1 / 2)')}`,
  `What does this JavaScript program print?\n${fence('print(1)')}`,
  `What does this program print?\n${fence('print(1)', 'lua')}`,
  `What does this program print?\n${fence('print(1)')}\n${fence('print(2)')}`,
  `What does this program print?\n${fence('print(input())')}`,
  `What does this program print?\n${fence('import random\nprint(random.randint(1, 2))')}`,
  `Consider this program.\n${fence('print(1)')}`,
  'What does this program print?',
])('runs nothing for %j', async (question) => {
  const codeRunner = runnerOf({ stdout: '1\n' });
  const { status } = await createSolver({ codeRunner }).solve({ question, options: ['1', '2'] });
  expect([status, codeRunner.requests]).toEqual(['needs_review', []]);
});

test.each([
  ['0\n1\n', ['0 1', '01'], 0],
  ['0\n1\n', ['0 1', '0\n1'], 1],
  ['0\n1\n', ['1, 2', '0, 1'], 1],
  ['True\n', ['true', '`True`'], 1],
  ["[ 1, 'a' ]\n", ['[1, "a"]', '[1, a]'], 0],
  ['ab\n', ['"ab"', '"ba"'], 0],
  ['ab\n', ["'ab'", 'ab'], 1],
  ['4\n', ['4', 'None of the above'], 0],
  ['4.0\n', ['4', '5'], null],
  ['B\n', ['x', 'y'], null],
  ['1\n5\n', ['1,5', '2,5'], null],
  ['0\n1\n', ['0 1', '0, 1'], null],
  ['0\n1\n', ['0 1', '0 and 1 on separate lines'], null],
  ['ab\n', ['"ab"', 'None of the above'], null],
  ['', ['Nothing', '1'], null],
])('%j among %j is option %j', async (stdout, options, index) => {
  expect((await solve({ question: PYTHON, options }, { stdout })).option_index).toBe(index);
});

test('JavaScript that prints 53 does not settle whether it is a number or a string', async () => {
  const answer = await solve({ question: JAVASCRIPT, options: ['53', '"53"'] }, { stdout: '53\n' });
  expect(answer.status).toBe('needs_review');
});

test.each([
  [raises('TypeError: bad operand'), ['3', 'Error', 'TypeError'], 2],
  [raises('ZeroDivisionError: division by zero'), ['0', 'An error occurs.'], 1],
  [raises("NameError: name 'x' is not defined"), ['3', 'NameError'], 1],
  [raises("NameError: name 'math' is not defined"), ['3', 'Error'], null],
  [raises("ModuleNotFoundError: No module named 'numpy'"), ['3', 'Error'], null],
  [raises('IndentationError: expected an indented block'), ['3', 'Error'], null],
  [raises('TypeError: bad operand', '3\n'), ['3', 'Error'], null],
])('failure %# among the options', async (result, options, index) => {
  expect((await solve({ question: PYTHON, options }, result)).option_index).toBe(index);
});

test.each([
  [[{ stdout: '1\n' }, { stdout: '2\n' }], /second run/],
  [[{ stdout: '1\n', truncated: true, warnings: ['stdout was cut.'] }], /was cut/],
  [[{ stdout: '1\n', stderr: '2\n' }], /stderr/],
  [[{ stdout: '1\n', status: 'timeout', ended_by: 'time_limit', warnings: ['Late.'] }], /Late/],
])('doubtful run %# is no answer, and says why', async (results, why) => {
  const answer = await solve({ question: PYTHON, options: ['1', '2'] }, ...results);
  expect(answer).toMatchObject({ status: 'needs_review', answer: null });
  expect(answer.warnings.join(' ')).toMatch(why);
});

test('with no engine the models answer, and the remedy is a warning', async () => {
  const codeRunner = runnerOf({ status: 'unavailable', ended_by: null, warnings: ['Start it.'] });
  const { solver } = await stubbed({ LLM: says('7') }, {}, { codeRunner });
  expect(await solver.solve({ question: PYTHON })).toMatchObject({
    answer: '7',
    method: 'openai_compatible_llm',
    warnings: expect.arrayContaining([expect.stringContaining('Start it.')]),
  });
});
