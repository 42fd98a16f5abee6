const PLAIN = '0123456789+-−–=()n';
const SCRIPTS = { raised: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ', lowered: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙ' };

/** Writes text as a superscript or a subscript: in Unicode where that has the characters. */
export function scriptText(text: string, level: 'raised' | 'lowered', before = ''): string {
  const bare = text.trim();
  if (bare === '' || /^[°ºª′″'’*®™]+$/.test(bare)) return text;
  if (level === 'raised' && /(?:\d|\b[nN])\.?$/.test(before.slice(-3))) {
    if (bare === 'o') return 'º';
    if (/^(?:st|nd|rd|th)$/.test(bare)) return text;
  }
  const letters = [...bare.replaceAll(' ', '')].map((one) => SCRIPTS[level][PLAIN.indexOf(one)]);
  const sign = level === 'raised' ? '^' : '_';
  const written = letters.includes(undefined) ? `${sign}(${bare})` : letters.join('');
  return text.endsWith(' ') ? `${written} ` : written;
}
