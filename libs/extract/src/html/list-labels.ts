import { unknownMarkup } from '../layer/doubts.js';
import { type Counting, countLabel } from '../markup/count-label.js';
import { type Element, elementsIn } from '../markup/element.js';
import type { Piece } from '../markup/pieces.js';
import { effectsOf } from './effects.js';

const COUNTINGS = new Map<string, Counting>([
  ...(['1', 'a', 'A', 'i', 'I'] as const).map((type) => [type, type] as const),
  ['decimal', '1'],
  ['decimal-leading-zero', '01'],
  ['lower-alpha', 'a'],
  ['lower-latin', 'a'],
  ['upper-alpha', 'A'],
  ['upper-latin', 'A'],
  ['lower-roman', 'i'],
  ['upper-roman', 'I'],
]);
const BULLETS = ['disc', 'circle', 'square'];

/** The label that a browser puts before each item of a list. */
export function listLabels(list: Element): Map<Element, Piece> {
  const items = elementsIn(list, 'li').filter((item) => !effectsOf(item).isHidden);
  const step = list.attributes.reversed === undefined ? 1 : -1;
  let next = wholeNumber(list.attributes.start) ?? (step > 0 ? 1 : items.length);
  const usual = styleOf(list) ?? (list.name === 'ol' ? '1' : 'disc');
  return new Map(
    items.map((item) => {
      const count = wholeNumber(item.attributes.value) ?? next;
      next = count + step;
      return [item, labelOf(count, styleOf(item) ?? usual)];
    }),
  );
}

function styleOf(element: Element): string | undefined {
  return effectsOf(element).listStyle || element.attributes.type;
}

function labelOf(count: number, style: string): Piece {
  if (style === 'none') return { text: '' };
  if (BULLETS.includes(style)) return { text: '• ' };
  const counting = COUNTINGS.get(style);
  const doubt = counting ? undefined : unknownMarkup(`list-style: ${style}`);
  return { text: `${countLabel(count, counting ?? '1')}. `, doubt };
}

function wholeNumber(text = ''): number | undefined {
  const number = parseInt(text, 10);
  return Number.isNaN(number) ? undefined : number;
}
