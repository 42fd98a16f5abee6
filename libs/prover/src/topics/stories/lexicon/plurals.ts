import type { Language } from '@quaestio/contracts';

const ENDINGS: Record<Language, readonly (readonly [singular: RegExp, plural: string])[]> = {
  en: [
    [/$/, 's'],
    [/(?<=s|x|ch|sh|o)$/, 'es'],
    [/y$/, 'ies'],
    [/fe?$/, 'ves'],
    [/man$/, 'men'],
    [/^child$/, 'children'],
    [/^person$/, 'people'],
    [/^goose$/, 'geese'],
    [/^mouse$/, 'mice'],
  ],
  pt: [
    [/$/, 's'],
    [/(?<=[rsz])$/, 'es'],
    [/ao$/, 'oes'],
    [/ao$/, 'aes'],
    [/m$/, 'ns'],
    [/l$/, 'is'],
  ],
  es: [
    [/$/, 's'],
    [/(?<=[^aeiou])$/, 'es'],
    [/z$/, 'ces'],
  ],
};

/** Are two words, without their accents, one noun in either number? */
export function isSameNoun(a: string, b: string, language: Language): boolean {
  const isPluralOf = (one: string, many: string) =>
    ENDINGS[language].some(([ending, plural]) => one.replace(ending, plural) === many);
  return a === b || isPluralOf(a, b) || isPluralOf(b, a);
}
