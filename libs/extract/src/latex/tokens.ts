/** A command with its backslash, one character, a space, or `\par` for a blank line. */
export interface Token {
  text: string;
  /** Its line in the source, from 1. What a macro yields has the line of its use. */
  line: number;
  /** How many macros it came through. */
  depth: number;
  /** Code, in which nothing is markup. */
  isVerbatim?: boolean;
  /** It means what LaTeX means by it, even if a macro has since taken its name. */
  isBuiltIn?: boolean;
  doubt?: string;
}

const TOKEN = new RegExp(
  [
    String.raw`\\begin\{(?<environment>comment|verbatim\*?|lstlisting|minted|filecontents\*?)\}(?<body>[^]*?)(?:\\end\{\k<environment>\}|$)`,
    String.raw`\\verb\*?(?<bar>[^a-zA-Z\s])(?<code>.{0,500}?)\k<bar>`,
    String.raw`(?<comment>%.*)(?:\n[ \t]*(?![ \t\n]))?`,
    String.raw`(?<word>\\[a-zA-Z@]+)[ \t]*(?:\n[ \t]*(?![ \t\n]))?`,
    String.raw`(?<blank>[ \t\n]+)`,
    String.raw`\\?[^]`,
  ].join('|'),
  'gu',
);

const CUT_PERCENT = 'A % with no backslash follows a number, so LaTeX hides the rest of its line.';

/** A source as TeX sees it: without its comments, or the spaces after a command's name. */
export function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  const add = (text: string, more?: Partial<Token>) =>
    tokens.push({ text, line, depth: 0, ...more });
  for (const { 0: whole, groups = {} } of source.matchAll(TOKEN)) {
    const { environment, body = '', code, comment, word, blank } = groups;
    const breaks = whole.includes('\n') ? whole.split('\n').length - 1 : 0;
    const last = tokens.at(-1);
    if (environment) {
      if (!/^(?:comment|file)/.test(environment)) add(`\n${body}`, { isVerbatim: true });
    } else if (code !== undefined) add(code, { isVerbatim: true });
    else if (comment) {
      const isPercentage = last?.line === line && /^\d$/.test(last.text) && /^% ?\S/.test(comment);
      if (isPercentage) last.doubt = CUT_PERCENT;
    } else if (blank) add(breaks > 1 ? '\\par' : ' ');
    else add(word ?? whole.replace(/^\\\s$/, '\\ '));
    line += breaks;
  }
  return tokens;
}

export const isCommand = ({ text, isVerbatim }: Token) => !isVerbatim && text.startsWith('\\');

/** Tokens as source again. */
export function sourceOf(tokens: readonly Token[] = []): string {
  return tokens
    .map(({ text }, index) => {
      const needsSpace =
        /^\\[a-z]/i.test(text) && /^[\p{L}\d]/u.test(tokens[index + 1]?.text ?? '');
      return needsSpace ? `${text} ` : text;
    })
    .join('')
    .trim();
}

/** The words of some rows, for a list of names. */
export const namesIn = (...rows: string[]) => rows.flatMap((row) => row.split(' '));
