import { jsonWithoutCiCommands, withoutCiCommands } from './ci-commands.js';

test.each([
  ['::error::x', ': :error::x'],
  [
    'a\r \u0085::stop-commands::x\n\t::warning file=a::b',
    'a\r \u0085: :stop-commands::x\n\t: :warning file=a::b',
  ],
  ['a ##[error]b', 'a # #[error]b'],
  ['###VSO[task.complete]', '## #VSO[task.complete]'],
  ["##teamcity[buildProblem description='x']", "# #teamcity[buildProblem description='x']"],
])('%j is shown as %j', (text, shown) => {
  expect(withoutCiCommands(text)).toBe(shown);
});

test.each([
  'std::vector::size',
  '::before',
  '::1::[html]What is 2 + 2?',
  '## Title [1]',
  'a : b :: c : d',
])('%j is left alone', (text) => expect(withoutCiCommands(text)).toBe(text));

test('JSON keeps its value', () => {
  const value = { '##[a]': '\\##vso[b]\n::error::###[c]' };
  const json = jsonWithoutCiCommands(JSON.stringify(value, null, 2));
  expect(JSON.parse(json)).toEqual(value);
  expect(withoutCiCommands(json)).toBe(json);
});
