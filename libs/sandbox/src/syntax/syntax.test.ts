import { analyzeCode, compileCode, createSandbox } from '../index.js';

const main = (body) => `#define MAX 10\nint main(void) {\n${body}\n}\n`;

test.each([
  ['python', ''],
  ['python', 'def f():\n    yield\n    x = (1 +  # one\n2)\n    return x'],
  ['python', 'type X[T = int] = list[T]\nmatch x:\n    case [1, *rest]: f(a=1, *b, **c)'],
  ['js', 'import a from "a" with { type: "json" }; await a'],
  ['js', '#!/usr/bin/env node\nwith (a) return'],
  ['jsx', 'const a = <b>{c}</b>'],
  ['ts', '@d class A { constructor(@i private x: number) {} }\nconst a = <T,>(x: T) => x'],
  ['ts', 'export const version: string;'],
  ['tsx', 'const a: B = <b c={1 as D} />'],
  ['java', 'class A extends B { A(int x) { check(x); super(x); } }'],
  ['java', 'void main() { if (o instanceof a.Point(int x, var y)) f(x); }'],
  ['c', '#include <stdio.h>'],
  ['c', '#include <stdio.h> \n#include "a.h"\t\n\nint a;'],
  ['c', main('int *new = f((struct p){ .class = 1 });')],
  ['c', 'int f(a, b) int a; int b; { return a; }'],
  ['c', '#ifdef __cplusplus\nextern "C" {\n#endif\nint a;\n#ifdef __cplusplus\n}\n#endif\n'],
  ['c', '#if A /* one\ntwo */\nint f(int a) {\n#else\nint f(void) {\n#endif\n}\n'],
  ['c++', 'void f(int (C::*p)(), D d = {}) { (q->*p)(); auto a = new const char(1); }'],
  ['c#', 'record P(int X);\nclass A {\n#if B\nvoid F(int a) {\n#else\nvoid F() {\n#endif\n} }'],
  ['go', 'package a\ntype T[V any] struct{ a V }'],
])('%s takes %j', async (language, code) => {
  expect(await compileCode({ language, code })).toMatchObject({ success: true, diagnostics: [] });
});

test.each([
  ['python', 'a = 1\nprint "a"', 2, 1],
  ['python', 'a = 1\n  b = 2', 2, 3],
  ['python', 'a = 1\nreturn a', 2, 1],
  ['python', 'f(a=1, 2)', 1, 2],
  ['js', 'let a;\nlet a;', 2, 5],
  ['js', 'a = /(/', 1, 5],
  ['js', 'let a: number', 1, 6],
  ['ts', 'const a: number;', 1, 16],
  ['java', 'class A {\n  int a = 1\n}', 2, 12],
  ['c', main('int a = MAX\nreturn 0;'), 4, 1],
  ['c', main('const int SIZE = 3\nint b;'), 3, 19],
  ['c', main('std::puts("a");'), 3, 1],
  ['c++', main('cout << "A B" << endl\nreturn 0;'), 4, 1],
  ['c#', 'class A {\n  void F() { int a = 1 }\n}', 2, 23],
  ['go', 'package a\nfunc f()\n{\n}', 3, 1],
])('%s refuses %j at %i:%i', async (language, code, line, column) => {
  const { success, diagnostics } = await compileCode({ language, code });
  expect(success).toBe(false);
  expect(diagnostics[0]).toMatchObject({ severity: 'error', line, column });
});

test.each([
  '#define REPEAT(n) for (int i = 0; i < n; i++)\nvoid f() { REPEAT(3) { g(); } }',
  'struct box { PyObject_HEAD PyObject *item; };',
])('a fault beside a macro is left open: %j', async (code) => {
  expect(await analyzeCode({ language: 'c', code })).toMatchObject({
    syntax_valid: null,
    issues: [expect.objectContaining({ severity: 'warning' })],
    policy: expect.stringContaining('may be a macro'),
  });
});

test.each([
  ['javascript', /^authoritative:/],
  ['typescript', /^authoritative:/],
  ['go', /^advisory:/],
  ['python', /^advisory:.*No Docker engine is listening/],
])('with no engine, the policy for %s is %s', async (language, policy) => {
  const check = await compileCode({ language, code: '' }, { sandbox: createSandbox() });
  expect(check.policy).toMatch(policy);
});

test.each(['cobol', 'constructor'])('%s is not supported', async (language) => {
  expect(await compileCode({ language, code: 'a' })).toMatchObject({
    supported: false,
    success: false,
    diagnostics: [{ code: 'COMPILER-NOT-CONFIGURED' }],
  });
});
