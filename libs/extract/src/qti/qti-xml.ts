import type { BankItem } from '../bank/bank-item.js';
import { descendantsOf, type Element } from '../markup/element.js';
import { parseMarkup } from '../markup/parse-markup.js';
import { qti1Items } from './qti1.js';
import { qti2Item } from './qti2.js';

export function isQtiXml(text: string): boolean {
  return (
    text.trimStart().startsWith('<') &&
    /<(?:\w+:)?(?:questestinterop|assessmentItem)[\s>]/.test(text.slice(0, 20_000))
  );
}

/** The items of one XML file of QTI 1.2 or 2. */
export function qtiItems(xml: string, passages: readonly Element[] = []): BankItem[] {
  const roots = descendantsOf(parseMarkup(xml, 'xml'), 'questestinterop', 'assessmentItem');
  return roots.flatMap((root) =>
    root.name === 'assessmentItem' ? qti2Item(root, passages) : qti1Items(root),
  );
}
