import { createHash } from 'node:crypto';
import type { Entry } from './entry.js';
import type { Draft } from './item.js';

/**
 * Gives a question its options, where its set keeps the key apart from the wrong ones. Their order
 * comes from a digest, so that it is the same in every run and the key is not always the first.
 */
export function addDistractors(draft: Draft, entry: Entry, names: readonly string[]): void {
  const { question, writtenKey } = draft;
  const wrong = names
    .flatMap((name) => [entry.named(name)].flat().map((value) => entry.asText(value, name)))
    .filter((text) => text !== '');
  if (wrong.length === 0 || writtenKey?.text === undefined) return;
  const rank = (option: string) =>
    createHash('sha256').update(question.question).update(option).digest('hex');
  question.options = [writtenKey.text, ...wrong].sort((one, other) =>
    rank(one) < rank(other) ? -1 : 1,
  );
  draft.writtenKey = { ...writtenKey, index: question.options.indexOf(writtenKey.text) };
  draft.isUnordered = true;
}
