import type { GrammarLanguage } from './grammar-gaps.js';

/** A match becomes the text, padded with spaces, so that no offset moves. */
type Respelling = [valid: RegExp, known: string];

const C_FAMILY: Respelling[] = [
  // Spaces after an include.
  [/(?<=[>"])[ \t]+\n/g, '\n'],
  // A range of cases, and a bit-field with no name.
  [/(?<=\bcase [\w']+ )\.\.\. [\w']+/g, ''],
  [/(?<=\b(?:int|unsigned|char|short|long) {0,20}):\d+|, ?:\d+/g, ''],
];

/** Valid syntax that a grammar lacks, beside the nearest that it knows. */
const RESPELLINGS: Record<GrammarLanguage, Respelling[]> = {
  python: [
    // The default of a type parameter.
    [/(?<=\b(?:def|class|type) \w+\[[^\]\n]{1,80}?)=[\w .|]+(?=[,\]])/g, ''],
  ],
  c: [
    ...C_FAMILY,
    // Parameters whose types follow the list, as in old textbooks.
    [/(?<=^[\w *]{1,80})\(\w+(?:, ?\w+)*\)(?:[^;(){}=]+;){1,20}(?=\s*\{)/gm, '()'],
  ],
  cpp: [
    ...C_FAMILY,
    [/\bnew const\b/g, 'new'],
    [/= ?\{\}(?=[,)])/g, '=0'],
    // Pointers to members.
    [/\b\w+::\*/g, '*'],
    [/->\*/g, '.*'],
  ],
  java: [
    [/^import module\b/gm, 'import'],
    // A constructor's call to another, after other statements.
    [/\b(?:super|this)(?=\()/g, 'f'],
    // The qualifier of a record pattern, and a case with several patterns.
    [/(?<=\b(?:instanceof|case) )(?:\w+\.)+(?=\w+\()/g, ''],
    [/(?<=\bcase )(?:[\w.]+ _, )+/g, ''],
  ],
  csharp: [
    [/\bextension(?:<[^>\n]+>)?\([^)\n]+\)(?=\s*\{)/g, 'class E'],
    // Assignments through `?.` and through a computed pointer.
    [/\?\.(?=\w+ ?=)/g, '.'],
    [/\*\([^()\n]+\)(?= ?=[^=])/g, 'p'],
    [/\basync(?= ?[=;,)])/g, 'a'],
  ],
  go: [[/\b(?:new|make)(?=\((?!\[|map\b|chan\b))/g, 'f']],
};

const PYTHON_TOKEN =
  /#.*|("""|''')(?:\\[^]|[^\\])*?\1|(["'])(?:\\[^]|[^\\\n])*?\2|\\?\n|[()[\]{}]/g;

/** The source with the grammar's known gaps bridged. It is a second try, for code that was refused. */
export function respellGaps(language: GrammarLanguage, source: string): string {
  return RESPELLINGS[language].reduce(
    (text, [valid, known]) => text.replace(valid, ({ length }) => known.padEnd(length)),
    language === 'python' ? joinBracketedLines(source) : source,
  );
}

/** Within brackets indentation means nothing, but the grammar ends a block there all the same. */
function joinBracketedLines(source: string): string {
  let depth = 0;
  return source.replace(PYTHON_TOKEN, (token) => {
    if ('([{'.includes(token)) depth++;
    else if (')]}'.includes(token)) depth--;
    else if (depth > 0 && /^[#\\\n]/.test(token)) return ' '.repeat(token.length);
    return token;
  });
}
