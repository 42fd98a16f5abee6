import { descendantsOf, type Element, textIn } from '../markup/element.js';
import { parseMarkup } from '../markup/parse-markup.js';
import type { Piece } from '../markup/pieces.js';
import { mathmlPiece } from './mathml.js';

/** MathType's editor for the web hides its MathML from other editors behind these signs. */
const DISGUISES: Record<string, string | undefined> = { '«': '<', '»': '>', '¨': '"', '§': '&' };

export function withMathmlRevealed(html: string): string {
  return html
    .split('«/math»')
    .map((part, at, parts) => {
      const start = at < parts.length - 1 ? part.lastIndexOf('«math') : -1;
      if (start < 0) return part;
      const hidden = `${part.slice(start)}«/math»`;
      // In an attribute it stays as it is, for its picture to read.
      if (/="$/.test(part.slice(0, start))) return part.slice(0, start) + hidden;
      return part.slice(0, start) + revealed(hidden);
    })
    .join('');
}

/** The formula that an element is, or that its picture was drawn from. */
export function formulaOf(element: Element): Piece | undefined {
  const { name, attributes } = element;
  if (name === 'math') return mathmlPiece(element);
  const tex = (text: string | undefined) => (text ? { text, isFormula: true } : undefined);
  if (name === 'script')
    return /^math\/tex/.test(attributes.type ?? '') ? tex(textIn(element)) : undefined;
  if (name !== 'img') return undefined;
  const mathml = attributes['data-mathml'];
  const [math] = mathml ? descendantsOf(parseMarkup(revealed(mathml), 'html'), 'math') : [];
  if (math) return mathmlPiece(math);
  const isDrawnFromTex = /\b(?:equation_image|texrender)\b/.test(attributes.class ?? '');
  const source = attributes['data-equation-content'] ?? attributes.title ?? attributes.alt;
  return isDrawnFromTex ? tex(source?.replace(/^LaTeX: /, '')) : undefined;
}

function revealed(mathml: string): string {
  return mathml.replace(/[«»¨§]/g, (sign) => DISGUISES[sign] ?? sign);
}
