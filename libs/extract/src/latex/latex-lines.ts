import { someOf } from '../dataset/some-of.js';
import { unknownMarkup } from '../layer/doubts.js';
import { addDoubt, doubtsIn, type Line } from '../layer/line.js';
import { NOT_INCLUDED, runCommand } from './commands.js';
import { LIST_DEFAULTS } from './lists.js';
import { tokensOf } from './tokens.js';
import { Typesetter } from './typesetter.js';

const OPENING =
  /^[ \t]*\\(?:documentclass\b|begin\{(?:document|questions|parts|enumerate|tasks)\})/m;

/** A new meaning for a character, other than the usual ones for "@" and a decimal comma. */
const RECODING = /(\\(?:cat|math)code)\s*(?!\s*`\\?[@,.])/;

/** Commands that are shorthand for others. */
const SHORTHANDS = String.raw`
\def\footnote#1{ (#1)}\def\num#1{#1}\def\enquote#1{“#1”}
\def\centerline#1{\par#1\par}\def\caption#1{\par#1\par}\def\url#1{#1}\def\paragraph#1{\par#1 }
\def\title#1{\gdef\maketitle{\section{#1}}}\def\maketitle{}\def\hphantom#1{\phantom{#1}}`;

export const isLatex = (text: string) => OPENING.test(text) && !/^\s*```/m.test(text);

/** The lines that a LaTeX source prints. It reads no other file, and runs nothing. */
export function latexLines(source: string): Line[] {
  const tokens = tokensOf(source.replace(/\r\n?/g, '\n'));
  const setter = new Typesetter(tokensOf(LIST_DEFAULTS + SHORTHANDS).concat(tokens), runCommand);
  setter.read();
  setter.endEntry();
  const recoding = RECODING.exec(source)?.[1];
  if (recoding) for (const line of setter.writer.lines) addDoubt(line, unknownMarkup(recoding));
  return setter.writer.lines;
}

/** Says which lines ask for another file, since its questions are missing. */
export function inclusionWarnings(lines: readonly Line[]): string[] {
  const numbers = lines.flatMap((line) =>
    doubtsIn(line).includes(NOT_INCLUDED) ? String(line.number) : [],
  );
  if (numbers.length === 0) return [];
  return [
    `No other file is read, so \\input and \\include were passed over, at line ${someOf(numbers)}.`,
  ];
}
