import {
  CodeAnalysisSchema,
  CodeRunSchema,
  RunRequestSchema,
  SourceCodeSchema,
  SyntaxCheckSchema,
} from '@quaestio/contracts';
import { defineTool, LOCAL_READ, type ToolGroup } from './tool.js';

const analyzeCode = defineTool({
  name: 'analyze_code',
  title: 'Analyze code',
  description:
    'Parses code without running it. Gives syntax errors, risky constructs such as eval and shell calls, and signals: ' +
    'functions, classes, imports, loop depth and recursion. For syntax alone use compile_code.',
  annotations: LOCAL_READ,
  input: SourceCodeSchema,
  output: CodeAnalysisSchema,
  run: (request, { quaestio, call }) => quaestio.code.analyze(request, call),
});

const compileCode = defineTool({
  name: 'compile_code',
  title: 'Check syntax',
  description:
    'Checks the syntax of code without running it; policy says whether the check was authoritative or advisory. ' +
    'It checks no types and builds nothing. To see what a program does use run_code.',
  annotations: LOCAL_READ,
  input: SourceCodeSchema,
  output: SyntaxCheckSchema,
  run: (request, { quaestio, call }) => quaestio.code.compile(request, call),
});

const runCode = defineTool({
  name: 'run_code',
  title: 'Run code in a sandbox',
  description:
    'Runs a Python or JavaScript program in a fresh Docker container, and gives its output and why it ended. ' +
    "There is no network, no access to the user's files, and nothing is kept between runs.",
  annotations: LOCAL_READ,
  input: RunRequestSchema,
  output: CodeRunSchema,
  run: (request, { quaestio, call }) => quaestio.code.run(request, call),
});

export const CODE: ToolGroup = {
  name: 'code',
  tools: [analyzeCode, compileCode, runCode],
  features: ({ sandbox }) => [
    'code_analysis',
    'syntax_checks',
    'docker_sandbox',
    ...(sandbox.solvesQuestions ? ['solving_with_sandbox'] : []),
  ],
};
