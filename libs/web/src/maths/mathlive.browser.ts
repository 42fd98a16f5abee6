import type { MathfieldElement } from 'mathlive';

/** MathLive's own first layout has keys for calculus, which do not fit a phone. */
const SCHOOL_KEYS = [
  ['x', 'y', '[7]', '[8]', '[9]', '\\frac{#@}{#?}', '#@^{#?}', '\\sqrt{#0}'],
  ['<', '>', '[4]', '[5]', '[6]', '[*]', '#@^2', '\\pi'],
  ['(', ')', '[1]', '[2]', '[3]', '[-]', '\\pm', { label: '[backspace]', width: 1 }],
  ['[left]', '[right]', '[0]', '[.]', '[=]', '[+]', ';', { label: '[return]', width: 1 }],
] as const;
const LAYOUTS = [
  { label: '123', rows: SCHOOL_KEYS.map((row) => [...row]) },
  ...(['symbols', 'alphabetic', 'greek'] as const),
];

const PLAIN = new Map(
  Object.entries({
    exponentialE: ' e',
    imaginaryI: ' i',
    differentialD: ' d',
    lbrack: '[',
    rbrack: ']',
    lbrace: '\\{',
    rbrace: '\\}',
  }),
);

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
  // It would drop a typed space, and "x = 2 or x = 3" would become a product.
  return new MathfieldElement({ mathModeSpace: '\\;' });
}

/** What a field holds, in the LaTeX that everything else reads. */
export function latexIn(field: MathfieldElement): string {
  const latex = field.getValue('latex-without-placeholders');
  return latex.replace(/\\([a-z]+)/gi, (command, name: string) => PLAIN.get(name) ?? command);
}

/** Shows the keys on the screen, once there is a field. */
export function showKeys(): void {
  const keyboard = window.mathVirtualKeyboard;
  if (keyboard.visible) return;
  keyboard.layouts = LAYOUTS;
  keyboard.show();
}
