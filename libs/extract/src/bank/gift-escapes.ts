/** An escaped character hides in a private-use one while the syntax is read. */
const SPECIAL = '~=#{}:\\n';
const HIDDEN = 0xf8f0;
/** Formulas, tags and entities, on one line. A dollar before an amount opens no formula. */
const ENCLOSED = new RegExp(
  [
    String.raw`\\{1,2}\((?:(?!\\\().){1,2000}?\\\)`,
    String.raw`\\{1,2}\[.{1,2000}?\\\]`,
    String.raw`\$\$.{1,2000}?\$\$`,
    String.raw`(?<![\w$])\$(?![\s~=#}])(?:(?! [~=]\S)[^$\n~]){1,500}(?<![\s=])\$(?!\d)`,
    String.raw`<[a-z]+\d? [^<>\n{}]{0,2000}=["'][^<>\n{}]{0,2000}>`,
    String.raw`&#x?[\da-f]+;`,
  ].join('|'),
  'gi',
);
const BARE_SIGN = /(?<!\\)[~=#{}]/g;
const OPENS_ANSWERS = /(?<![\\^_])\{\s*[=~#]/;
/** Commands that would otherwise lose their first letter to the escape of a line break. */
const N_COMMAND = /(?<!\\)\\(?=n(?:eq?|eg|u|ot|otin|abla|mid|leq|geq)(?![a-z]))/g;

/** These mark a place where a sign, or a brace, was kept as text though Moodle would act on it. */
export const [KEPT, KEPT_BRACE] = ['\uf8f8', '\uf8f9'];

export function hidden(sign: string): string {
  return String.fromCharCode(HIDDEN + SPECIAL.indexOf(sign));
}

/** Hides what is escaped, and the signs that an author forgot to escape inside a formula. */
export function withSignsHidden(text: string): string {
  return text
    .replace(ENCLOSED, (span) => {
      if (OPENS_ANSWERS.test(span)) return span;
      // Whoever leaves braces bare has written plain TeX, where `\{` and `\\` are commands.
      const isRaw = /(?<!\\)[{}]/.test(span);
      const kept = span.replace(isRaw ? /\\(?![~=#:])/g : N_COMMAND, hidden('\\'));
      const whole = kept.replace(BARE_SIGN, hidden);
      return whole === span ? span : whole + (isRaw ? KEPT_BRACE : KEPT);
    })
    .replace(/\\([~=#{}:\\n])/g, (_escape, sign: string) => hidden(sign));
}

export function revealed(text: string): string {
  return text.replace(/[\uf8f0-\uf8f9]/g, (sign) =>
    (SPECIAL[sign.charCodeAt(0) - HIDDEN] ?? '').replace('n', '\n'),
  );
}
