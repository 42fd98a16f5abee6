import { jsonrepair } from 'jsonrepair';

/** Repair backtracks, so it is kept to replies of a plausible size. */
const MAX_REPAIR_CHARS = 100_000;

/** LaTeX commands that JSON would read as a newline, a return or a tab followed by letters. */
const COMMANDS = new RegExp(
  `^(?:${[
    'nabla|neg|neq|newline|nexists|ngeq|nleq|nmid|not|notin|nsubseteq',
    'rangle|rbrace|rceil|rfloor|rho|right[a-z]*|rm|rvert',
    'tan|tanh|tau|tbinom|text[a-z]*|tfrac|tg|therefore|theta|tilde|times|to|top|triangle[a-z]*',
  ].join('|')})(?![\\p{L}])`,
  'u',
);

/** `\ne` and `\nu` are also a newline before the words "e" and "u": only maths around them tells. */
const SHORT_COMMANDS = /^n[eiu](?:\s?[-\d\\$_^=}]| [a-z](?![\p{L}]))/u;

const STRING_OR_BARE_NUMBER =
  /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<=:\s{0,8})-?\d[\d.]*(?:[,/]\d[\d.]*)*%?(?=\s*[,}\n])/gs;

const PUNCTUATION = /[\s"'“”‘’`´\\,:{}[\]]/g;
const NOTHING = /null|none|undefined/g;
const COMMENT = /(?<=[",{]\s{0,40})(?:\/\/.*|\/\*[^*]*\*\/)|(?<=\s)\/\/\s*\p{L}.*/gu;

/** Parses JSON as models write it, or gives undefined. `clean` sees every string. */
export function parseLooseJson(text: string, clean: (text: string) => string): unknown {
  const mended = keepLatex(text).replace(STRING_OR_BARE_NUMBER, keepNumber);
  const revive = (_key: string, value: unknown) =>
    typeof value === 'string' ? clean(value) : value;
  try {
    return JSON.parse(mended, revive);
  } catch {
    if (mended.length > MAX_REPAIR_CHARS) return undefined;
  }
  try {
    const repaired = jsonrepair(mended);
    return saysTheSame(mended, repaired) ? JSON.parse(repaired, revive) : undefined;
  } catch {
    return undefined;
  }
}

/** Repair may move punctuation and drop a comment. Left alone, it would read `sqrt(2)` as 2. */
function saysTheSame(written: string, repaired: string): boolean {
  const substance = (text: string) =>
    text
      .replace(/\\[nrt]/g, ' ')
      .replace(PUNCTUATION, '')
      .toLowerCase()
      .replace(NOTHING, '');
  const said = substance(repaired);
  return [written, written.replace(COMMENT, '')].some((text) => substance(text) === said);
}

/** Doubles each backslash that begins LaTeX: `\frac` is not a form feed and "rac". */
function keepLatex(text: string): string {
  return text.replace(/\\(?:u[\da-fA-F]{4}|.)/gs, (escape, offset: number) => {
    const char = escape.charAt(1);
    if (escape.length > 2 || `"'\\/`.includes(char)) return escape;
    const ahead = text.slice(offset + 1, offset + 24);
    const isWhitespace =
      'nrt'.includes(char) && !COMMANDS.test(ahead) && !SHORT_COMMANDS.test(ahead);
    return isWhitespace ? escape : `\\${escape}`;
  });
}

/** Quotes what a JSON number would garble: `1,500`, `3/4`, or more digits than a float holds. */
function keepNumber(token: string): string {
  if (token.startsWith('"')) return token;
  const withoutEndZeros = token.includes('.') ? token.replace(/\.?0{0,20}$/, '') : token;
  return String(Number(token)) === withoutEndZeros ? token : `"${token}"`;
}
