const QUOTED = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/gs;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|([nrt'"\\]))/gi;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** The members of a list of texts, as JSON, Python or NumPy prints one in a cell. */
export function printedList(text: string): string[] | undefined {
  if (!text.startsWith('[') || !/^\[\s*(?:§[,\s]*)+\]$/.test(text.replace(QUOTED, '§')))
    return undefined;
  return Array.from(text.matchAll(QUOTED), ([, single, double]) =>
    (single ?? double ?? '').replace(ESCAPE, unescaped),
  );
}

function unescaped(_escape: string, wide?: string, narrow?: string, sign = ''): string {
  const code = wide ?? narrow;
  return code ? String.fromCharCode(parseInt(code, 16)) : (CONTROLS[sign] ?? sign);
}
