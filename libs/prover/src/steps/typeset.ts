const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

const raised = (digits: string) =>
  digits.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));

/** An answer in plain notation, with the signs of the steps above it: `3*x^2` as `3x²`. */
export function typeset(plain: string): string {
  if (!/[*^(]|pi/.test(plain)) return plain;
  return plain
    .replace(/(?<![a-z])pi\b/g, 'π')
    .replace(/sqrt\((\d+|[a-z])\)|sqrt/g, (_, radicand?: string) => `√${radicand ?? ''}`)
    .replace(/\^(\d+)(?![.,]\d|\d)/g, (_, exponent: string) => raised(exponent))
    .replace(/\^\(-(\d+)\)/g, (_, exponent: string) => `⁻${raised(exponent)}`)
    .replace(/(?<![\^/_√][\w.,]*)\*(?=[a-z]{2,}\()/gi, ' ')
    .replace(/(?<![\^/_√][\w.,]*)\*(?=[a-zπ](?![a-z])|√|\((?!-))/gi, '')
    .replaceAll('*', ' × ');
}
