export const KEEP_INVARIANTS =
  'Copy every number, formula and piece of code exactly, with its decimal and thousands marks. A number written in words stays in words.';

const CODE = /```.*?```|`[^`\n]+`/gs;

/** Money is not a formula: in "R$ 5 e R$ 8" or "$5 and $8" no pair of signs hugs its content. */
const LATEX =
  /\$\$.{1,2000}?\$\$|\\\[.{1,2000}?\\\]|\\\(.{1,2000}?\\\)|(?<![\p{L}\\])\$(?!\s)[^$\n]{1,2000}(?<!\s)\$(?!\d)/gsu;

const NUMBER = String.raw`\d+(?:[.,]\d+){0,20}`;
const OPERAND = String.raw`[(\[]{0,9}[-−√]?(?:${NUMBER}[a-z]?|[a-z])(?![\p{L}\d])[⁰¹²³⁴-⁹!]{0,9}[)\]]{0,9}`;
const OPERATOR = ' ?(?:[-+−*/^=<>≤≥≠×÷·]|[<>=!]=) ?';
const FORMULA = new RegExp(String.raw`(?<![\p{L}\d])${OPERAND}(?:${OPERATOR}${OPERAND})+`, 'giu');
const SIGNED_NUMBER = new RegExp(String.raw`(?:(?<![\p{L}\d])[-−])?${NUMBER}[⁰¹²³⁴-⁹]*`, 'gu');

/** What a translation lost, changed or made up among code, formulas and numbers, if anything. */
export function alteration(original: string, translation: string): string | undefined {
  const balance = new Map<string, number>();
  for (const item of invariants(original)) balance.set(item, (balance.get(item) ?? 0) + 1);
  for (const item of invariants(translation)) balance.set(item, (balance.get(item) ?? 0) - 1);
  const [item, count] = [...balance].find(([, each]) => each !== 0) ?? [];
  if (item === undefined || count === undefined) return undefined;
  return `${JSON.stringify(item.slice(0, 60))} was ${count > 0 ? 'lost or changed' : 'added'}`;
}

export function withoutNotation(text: string): string {
  return text.replace(CODE, ' ').replace(LATEX, ' ').replace(FORMULA, ' ');
}

function invariants(text: string): string[] {
  const found: string[] = [];
  let rest = text;
  for (const pattern of [CODE, LATEX, FORMULA, SIGNED_NUMBER]) {
    rest = rest.replace(pattern, (item) => {
      // Spacing is meaning in code, and nowhere else.
      found.push(pattern === CODE ? item : item.replace(/\s+/g, '').replaceAll('−', '-'));
      return ' ';
    });
  }
  return found;
}
