import { withoutNotation } from './invariants.js';

export interface Detection {
  /** An ISO 639-1 code, or undefined for a text with no words. */
  code: string | undefined;
  isReliable: boolean;
}

/** Formulas and code belong to no language, so they are left out. */
export async function detectLanguage(text: string): Promise<Detection> {
  const prose = withoutNotation(text);
  if (!/\p{L}{2}/u.test(prose)) return { code: undefined, isReliable: false };
  const { eld } = await import('eld/extrasmall');
  const result = eld.detect(prose);
  return { code: result.language || undefined, isReliable: result.isReliable() };
}

/** Which of these languages the text is most like. With no words, it is the last one. */
export async function likeliestLanguage<Code extends string>(
  text: string,
  codes: readonly [Code, ...Code[]],
): Promise<Code> {
  const { eld } = await import('eld/extrasmall');
  const scores = eld.detect(withoutNotation(text)).getScores();
  return codes.reduce((best, code) => ((scores[code] ?? 0) >= (scores[best] ?? 0) ? code : best));
}

/** The English name of a language tag: "Portuguese" for `pt`, `pt-BR` or `por`. A name stays. */
export function languageName(tag: string): string {
  const [base = tag] = tag.split(/[-_]/);
  if (!/^[a-z]{2,3}$/i.test(base)) return tag;
  return new Intl.DisplayNames('en', { type: 'language' }).of(base) ?? tag;
}
