import type { SyntaxFault } from '../parsing/remark.js';
import { bareCode } from './preprocessor.js';

export type GrammarLanguage = 'python' | 'java' | 'c' | 'cpp' | 'csharp' | 'go';

const DEFINITION = /^[ \t]*#[ \t]*define[ \t]+(\w+)(.*)/gm;
const ASSIGNED = /\b\w+(?= ?=[^=])/g;
const LITERAL = /^[ \t(-]*(?:\d[\w.+-]*|")[ \t)]*$/;
/** How the macros of a header are named: `API`, `PyObject_HEAD`, `__nonnull`, `_Generic`. */
const MACRO_NAME = /^(?:__|_[A-Z]|[A-Z][A-Z\d_]+$|[A-Z]{2,}_|PRI|SCN|va_arg$|offsetof$)|_[A-Z]{2}/;
const STANDARD_CONSTANTS =
  /^(?:NULL|EOF|FILE|BUFSIZ|CLOCKS_PER_SEC|(?:EXIT|SEEK|M)_\w+|\w+_(?:MAX|MIN))$/;

/** Why the first fault that a grammar found may be none. Those after it may merely follow from it. */
export function reasonForDoubt(
  language: GrammarLanguage,
  source: string,
  fault: SyntaxFault,
): string | undefined {
  if (language !== 'c' && language !== 'cpp') return undefined;
  const code = bareCode(source);
  const definitions = new Map([...code.matchAll(DEFINITION)].map(([, name, body]) => [name, body]));
  const variables = new Set(code.match(ASSIGNED));
  const macro = wordsAround(code, fault).find((word) => {
    const body = definitions.get(word);
    if (body !== undefined) return !LITERAL.test(body.trim());
    return MACRO_NAME.test(word) && !STANDARD_CONSTANTS.test(word) && !variables.has(word);
  });
  return macro && `${macro.slice(0, 60)} may be a macro, and macros are not expanded`;
}

/** Those of the statement that holds the fault, directives aside. */
function wordsAround(code: string, { offset, end = offset }: SyntaxFault): string[] {
  const before = code.slice(0, offset);
  const start = Math.max(...[';', '{', '}'].map((mark) => before.lastIndexOf(mark)));
  const rest = code.slice(end).search(/[;{}]/);
  const statement = code
    .replace(/^[ \t]*#(?:\\\n|.)*/gm, ({ length }) => ' '.repeat(length))
    .slice(start + 1, rest < 0 ? undefined : end + rest);
  return statement.match(/\b[A-Za-z_]\w*/g) ?? [];
}
