import { analyzeCode } from '../index.js';

const analyze = (language, code) => analyzeCode({ language, code });
const issueCodes = async (language, code) =>
  (await analyze(language, code)).issues.map((issue) => issue.code);

const PROGRAMS = {
  py: `import os
class Tree:
    def walk(self, n):
        for a in n:
            while a: self.walk(a)`,
  js: `import os from 'os';
class Tree { walk(n) { for (const a of n) while (a) this.walk(a); } }`,
  ts: `import os from 'os';
class Tree<T> { walk(n: T[]): void { for (const a of n) while (a) this.walk([a]); } }`,
  java: `import os;
class Tree { void walk(int n) { for (;;) while (n > 0) walk(n - 1); } }`,
  'c++': `#include <os>
class Tree { void walk(int n); };
void Tree::walk(int n) { for (;;) while (n) walk(n - 1); }`,
  'C#': `using os;
class Tree { void walk(int n) { for (;;) while (n > 0) walk(n - 1); } }`,
  go: `package main
import "os"
type Tree struct{}
func (t *Tree) walk(n int) { for { for n > 0 { t.walk(n - 1) } } }`,
};

test.each(Object.entries(PROGRAMS))('%s gives its structure as signals', async (language, code) => {
  expect(await analyze(language, code)).toMatchObject({
    syntax_valid: true,
    issues: [],
    signals: [
      'import:os',
      'class:Tree',
      'function:Tree.walk',
      'recursion:Tree.walk',
      'loop_depth:2',
    ],
  });
});

test('C gives its structure, and mutual recursion counts', async () => {
  const code = `#include <stdio.h>
typedef struct { int class; } Node;
int odd(int n);
int even(int n) { return n == 0 || odd(n - 1); }
int odd(int n) { return n != 0 && even(n - 1); }
int main(void) { do even(2); while (0); }`;
  expect((await analyze('c', code)).signals).toEqual([
    'import:stdio.h',
    'class:Node',
    ...['function:even', 'function:odd', 'function:main'],
    ...['recursion:even', 'recursion:odd', 'loop_depth:1'],
  ]);
});

test.each([
  ['java', 'class A { int f(int a) { return f(a, 0); } int f(int a, int b) { return a; } }'],
  ['python', 'class A:\n    def open(self):\n        return open("a")'],
  ['js', 'function save(file) { file.save(); }'],
])('a namesake is no recursion in %s', async (language, code) => {
  expect((await analyze(language, code)).signals.join()).not.toContain('recursion');
});

const singleton = (modifier) =>
  `class A { static A one; static ${modifier} A get() { if (one == null) one = new A(); return one; } }`;

test.each([
  ['python', 'eval(a)\nexec(a)', ['PY-EVAL', 'PY-EXEC']],
  ['python', 'print(f"{eval(a)}")', ['PY-EVAL']],
  ['python', 'try: a\nexcept: pass', ['PY-BARE-EXCEPT']],
  ['python', 'def f(a=[], b=dict(), c=()): pass', ['PY-MUTABLE-DEFAULT', 'PY-MUTABLE-DEFAULT']],
  ['python', 'from os import system as run\nrun(a)', ['GEN-SHELL']],
  ['js', 'eval(a); new Function(a)', ['GEN-DYNAMIC-EVAL', 'GEN-DYNAMIC-EVAL']],
  ['js', 'const { exec } = require("node:child_process"); exec(a)', ['GEN-SHELL']],
  ['ts', 'try { f() } catch {}', ['GEN-EMPTY-CATCH']],
  ['java', 'class A { void f() { Runtime.getRuntime().exec(a); } }', ['GEN-SHELL']],
  ['java', singleton(''), ['CONCURRENCY-SINGLETON']],
  ['c#', singleton(''), ['CONCURRENCY-SINGLETON']],
  ['c#', 'Process.Start(a);', ['GEN-SHELL']],
  ['c', 'void f(char *a) { gets(a); system(a); }', ['C-UNBOUNDED-WRITE', 'GEN-SHELL']],
  ['cpp', 'void f() { std::system("ls"); }', ['GEN-SHELL']],
  ['go', 'package a\nimport "os/exec"\nfunc f() { exec.Command("ls") }', ['GEN-SHELL']],
])('%s: %j has %j', async (language, code, codes) => {
  expect(await issueCodes(language, code)).toEqual(codes);
});

test.each([
  ['python', '# eval(a)\nb = "os.system(a)"\n"""\nexcept:\n"""'],
  ['python', 'model.eval()\nast.literal_eval(a)'],
  ['python', 'def eval(tree): return 1\neval(a)'],
  ['js', '/* eval(a) */ `eval(a)`; /eval(a)/.exec(b)'],
  ['java', singleton('synchronized')],
  ['java', 'class A { void f() { try { g("Runtime.exec(a)"); } catch (E ignored) {} } }'],
  ['c', '// system(a)\nchar *a = "gets(a)";'],
  ['c#', '// Process.Start(a)\nvar a = @"Process.Start(a)";'],
  ['go', 'package a\nvar a = `exec.Command("ls")`'],
])('%s: %j has no issue', async (language, code) => {
  expect(await issueCodes(language, code)).toEqual([]);
});

test('a place counts characters, however the file was saved', async () => {
  const { issues, lines } = await analyze('python', '\uFEFFa = 1\r\nb = "😀é"; eval(b)\r\n');
  expect(issues).toMatchObject([{ line: 2, column: 11 }]);
  expect(lines).toBe(2);
});

test('a long list of issues is cut, and says so', async () => {
  const { issues } = await analyze('python', 'eval(a)\n'.repeat(250));
  expect(issues).toHaveLength(201);
  expect(issues.at(-1).message).toBe('50 more are not listed.');
});
