import { optionLabel } from '@quaestio/contracts/internal';
import type { DatasetItem } from '../dataset/item.js';
import type { WrittenKey } from './written-key.js';

/**
 * Among the options "C", "A" and "B", a model's "A" may be the first or the second. It is a label
 * where the key is not an option's text, and in a harness's log, which gives no `key`.
 */
export function noteLabels(
  item: Pick<DatasetItem, 'question' | 'isLabelled'>,
  key?: WrittenKey,
): void {
  const { options, expected_option_index: index } = item.question;
  if (!options || index == null || (key && [undefined, options[index]].includes(key.text))) return;
  const isMisleading = (option: string, at: number) =>
    /^[a-z]$/i.test(option) && option.toUpperCase() !== optionLabel(at);
  if (options.some(isMisleading)) item.isLabelled = true;
}
