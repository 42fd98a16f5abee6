import { escapeMarkup } from '@quaestio/contracts/internal';
import { gapMark } from '../bank/gaps.js';
import { hasTags } from '../bank/item-text.js';
import { type Element, elementsIn, markupIn } from '../markup/element.js';

export const RESPONSES = [
  'response_lid',
  'response_str',
  'response_num',
  'response_xy',
  'response_grp',
];
const INLINE = ['material', 'mat_extension', 'render_fib', 'response_str', 'response_num'];
const FLOWS = ['flow', 'flow_mat', 'flow_label', 'presentation_material', 'rubric'];
const UNSHOWN = ['qticomment', 'altmaterial', 'render_choice', 'response_label'];

/** QTI's material as HTML, with a mark at each of these responses. */
export function htmlOf(element: Element | undefined, gaps: readonly Element[] = []): string {
  if (!element) return '';
  const { name, attributes } = element;
  if (UNSHOWN.includes(name)) return '';
  if (name === 'matbreak') return '<br>';
  if (/^mat(?:image|audio|video|applet|application)$/.test(name)) return '<img alt="">';
  if (/^mat(?:text|emtext|_formattedtext)$/.test(name)) {
    const isHtml =
      /html/i.test(attributes.texttype ?? attributes.type ?? '') ||
      attributes.type === 'SMART_TEXT';
    return asHtml(markupIn(element), isHtml);
  }
  const gap = gaps.indexOf(element);
  const parts = elementsIn(element).map((child) => {
    const isBox = gap >= 0 && child.name === 'render_fib';
    return isBox ? boxHtml(child, gapMark(gap)) : htmlOf(child, gaps);
  });
  const inside = parts.join(name === 'material' ? '' : ' ');
  if (INLINE.includes(name) || RESPONSES.includes(name) || name === 'presentation') return inside;
  return FLOWS.includes(name) ? `<div>${inside}</div>` : `<${name}>${inside}</${name}>`;
}

/** The text around a box may stand inside its element. */
function boxHtml(box: Element, mark: string): string {
  const parts = elementsIn(box).map((child) =>
    child.name === 'response_label' ? undefined : htmlOf(child),
  );
  const at = parts.indexOf(undefined);
  parts[at < 0 ? parts.length : at] = mark;
  return parts.join(' ');
}

/** Text that is marked as HTML may have no tag, and then "a<b" opens none. */
function asHtml(text: string, isHtml: boolean): string {
  const span =
    isHtml && hasTags(text)
      ? text
      : escapeMarkup(text.trim() && text).replace(/(?<=\S)\n(?= *\S)/g, '<br>');
  return `<span>${span}</span>`;
}

/** An option's text may stand straight in its label. */
export function optionHtml({ children }: Element): string {
  return children
    .map((node) => (typeof node === 'string' ? escapeMarkup(node) : htmlOf(node)))
    .join('');
}
