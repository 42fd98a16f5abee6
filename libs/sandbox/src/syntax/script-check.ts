import { parse, type ParserPlugin } from '@babel/parser';
import { RegExpValidator } from '@eslint-community/regexpp';
import type { SyntaxFault } from '../parsing/remark.js';
import { syntaxIssues, type Verdict } from './verdict.js';

type ScriptLanguage = 'javascript' | 'jsx' | 'typescript' | 'tsx';
type SourceType = 'commonjs' | 'module';

interface BabelError extends SyntaxError {
  pos: number;
  missingPlugin?: string[];
}

interface Token {
  type: { label?: string };
  start: number;
  end: number;
}

const TYPESCRIPT: ParserPlugin[] = [
  'typescript',
  'decoratorAutoAccessors',
  'deferredImportEvaluation',
];

/** Code is valid if any of its language's dialects takes it. TypeScript has two kinds of decorator. */
const DIALECTS: Record<ScriptLanguage, ParserPlugin[][]> = {
  javascript: [[]],
  jsx: [['jsx']],
  typescript: [
    [...TYPESCRIPT, 'decorators-legacy'],
    [...TYPESCRIPT, 'decorators'],
  ],
  tsx: [
    [...TYPESCRIPT, 'jsx', 'decorators-legacy'],
    [...TYPESCRIPT, 'jsx', 'decorators'],
  ],
};

const POLICY = 'authoritative: a full parser (Babel). Nothing was run, and types were not checked.';

export function checkScript(language: ScriptLanguage, source: string): Verdict {
  const faults = likeliestFaults(language, source);
  if (faults.length > 0 && language === 'typescript' && isDeclarationFile(source)) {
    return {
      isValid: true,
      diagnostics: [],
      policy: `${POLICY} It is valid only as a .d.ts file.`,
    };
  }
  const diagnostics = syntaxIssues(language, source, faults);
  return { isValid: faults.length === 0, diagnostics, policy: POLICY };
}

/** There a constant needs no value. All that it holds is imported, exported, declared or a type. */
function isDeclarationFile(source: string): boolean {
  try {
    const { body } = parse(source, {
      sourceType: 'module',
      plugins: [['typescript', { dts: true }]],
      allowUndeclaredExports: true,
    }).program;
    return body.every((statement) => {
      const declaration = 'declaration' in statement ? statement.declaration : statement;
      if (declaration?.type === 'FunctionDeclaration') return false;
      const isDeclared = 'declare' in statement && statement.declare === true;
      return isDeclared || /^(?:Import|Export|TS|Empty)/.test(statement.type);
    });
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}

/** Those of the reading that gets furthest before its first fault. */
function likeliestFaults(language: ScriptLanguage, source: string): SyntaxFault[] {
  let best: SyntaxFault[] = [];
  for (const plugins of DIALECTS[language]) {
    for (const sourceType of ['module', 'commonjs'] as const) {
      const faults = faultsAs(sourceType, plugins, source);
      if (!faults[0]) return [];
      if (faults[0].offset > (best[0]?.offset ?? -1)) best = faults;
    }
  }
  return best;
}

function faultsAs(sourceType: SourceType, plugins: ParserPlugin[], source: string): SyntaxFault[] {
  try {
    const { errors, tokens } = parse(source, {
      sourceType,
      plugins,
      tokens: true,
      attachComment: false,
      // In TypeScript, what is exported may be declared in another file.
      allowUndeclaredExports: plugins.includes('typescript'),
      errorRecovery: true,
    });
    return [
      ...(errors ?? []).map((error) => toFault(error as unknown as BabelError)),
      ...patternFaults(tokens as Token[], source),
    ].sort((first, second) => first.offset - second.offset);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [toFault(error as BabelError)];
  }
}

function toFault({ message, pos, missingPlugin }: BabelError): SyntaxFault {
  if (!missingPlugin) return { message: message.replace(/ \(\d+:\d+\)$/, ''), offset: pos };
  const hint = missingPlugin.includes('jsx')
    ? 'Unexpected "<". For JSX, give the language as jsx.'
    : `This syntax is not standard (${missingPlugin.join(', ')}).`;
  return { message: hint, offset: pos };
}

/** Babel does not look inside a regular expression. */
function patternFaults(tokens: readonly Token[], source: string): SyntaxFault[] {
  const validator = new RegExpValidator();
  return tokens
    .filter(({ type }) => type.label === 'regexp')
    .flatMap(({ start, end }) => {
      try {
        validator.validateLiteral(source.slice(start, end));
        return [];
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
        const cause = error.message.slice(error.message.lastIndexOf(': ') + 2);
        return [{ message: `Invalid regular expression: ${cause}.`, offset: start }];
      }
    });
}
