import type { MathfieldElement } from 'mathlive';

/** Makes an empty field. MathLive is large, so it is fetched only when the first is wanted. */
export async function newMathField(): Promise<MathfieldElement> {
  const { MathfieldElement } = await import('mathlive');
  const { dataset, lang } = document.documentElement;
  Object.assign(MathfieldElement, {
    fontsDirectory: `${dataset.assets}/mathlive`,
    soundsDirectory: null,
    locale: lang,
    decimalSeparator: lang === 'en' ? '.' : ',',
  });
  return new MathfieldElement();
}
