import type { Language } from '../languages.js';
import type { Remark } from '../parsing/remark.js';
import type { SyntaxNode } from '../parsing/syntax-node.js';
import { ownCallees, soleCallee } from './callees.js';
import { verticesOnCycles } from './cycles.js';
import { type NamedFunction, Outline } from './outline.js';
import type { Profile } from './profile.js';
import { CPP } from './profiles/cpp.js';
import { CSHARP } from './profiles/csharp.js';
import { GO } from './profiles/go.js';
import { JAVA } from './profiles/java.js';
import { JAVASCRIPT } from './profiles/javascript.js';
import { PYTHON } from './profiles/python.js';

const PROFILES: Record<Language, Profile> = {
  python: PYTHON,
  javascript: JAVASCRIPT,
  jsx: JAVASCRIPT,
  typescript: JAVASCRIPT,
  tsx: JAVASCRIPT,
  java: JAVA,
  c: CPP,
  cpp: CPP,
  csharp: CSHARP,
  go: GO,
};

export function analyzeTree(language: Language, root: SyntaxNode) {
  const outline = new Outline(PROFILES[language], root);
  return { signals: signalsOf(outline), remarks: [...outline.remarks, ...riskyCalls(outline)] };
}

function signalsOf(outline: Outline): string[] {
  const signals = [
    ...outline.imports.map(({ module }) => `import:${module}`),
    ...outline.classNames.map((name) => `class:${name}`),
    ...outline.functions.map(({ fullName }) => `function:${fullName}`),
    ...recursiveFunctions(outline).map(({ fullName }) => `recursion:${fullName}`),
    ...(outline.loopDepth > 0 ? [`loop_depth:${outline.loopDepth}`] : []),
  ];
  return [...new Set(signals)];
}

function recursiveFunctions(outline: Outline): NamedFunction[] {
  const edges = outline.calls.flatMap((call): [NamedFunction, NamedFunction][] => {
    const { caller } = call.place;
    const callee = caller && soleCallee(outline, call);
    return callee ? [[caller, callee]] : [];
  });
  const recursive = verticesOnCycles(edges);
  return outline.functions.filter((each) => recursive.has(each));
}

function riskyCalls(outline: Outline): Remark[] {
  const wildcards = new Set(
    outline.imports.filter((each) => each.isWildcard).map((each) => each.module),
  );
  return outline.calls.flatMap((call) => {
    const names = [
      outline.fullNameOf(call.callee),
      ...[...wildcards].map((module) => `${module}.${call.callee}`),
    ];
    const risk = names.map((name) => outline.profile.riskOf(name, call)).find(Boolean);
    // A function of the program's own may be called `system` or `eval`.
    return risk && ownCallees(outline, call).length === 0 ? [{ ...risk, offset: call.offset }] : [];
  });
}
