import { InputError } from '@quaestio/contracts';
import { hasKey } from '@quaestio/contracts/internal';
import type { DatasetItem } from '@quaestio/extract';
import { type Decisions, isDecided } from '../marking/decisions.js';

const GIVE_KEY =
  'add an "expected_answer" or "Gabarito" column, give --key FILE, or name its field with --field answer=PATH';

export function requireKey(items: readonly DatasetItem[], path: string, remedy = GIVE_KEY): void {
  if (items.some(({ question }) => hasKey(question))) return;
  throw new InputError(path, `has no key, so nothing can be scored: ${remedy}`);
}

/** What the questions lack. In a class, one with points and no key is left for the teacher to mark. */
export function gapsIn(
  items: readonly DatasetItem[],
  arePupils: boolean,
  decisions?: Decisions,
): string[] {
  const counted = items.filter(({ annulled }) => !annulled);
  const hasPoints = (item: DatasetItem) => arePupils && item.question.points != null;
  const isKeyed = ({ question }: DatasetItem) => hasKey(question);
  const unkeyed = counted.filter((item) => !isKeyed(item));
  const awaitsReview = (item: DatasetItem, position: number) =>
    hasPoints(item) &&
    !item.annulled &&
    !isKeyed(item) &&
    !(decisions && isDecided(position, decisions));
  const gap = (what: string, some: DatasetItem[]) =>
    some[0]
      ? [`${what}: ${some.length} of ${items.length} questions, the first in ${some[0].place}.`]
      : [];
  return [
    ...gap(
      'Not scored, for want of a key',
      unkeyed.filter((item) => !hasPoints(item)),
    ),
    ...gap('Left for review, with points and no key', items.filter(awaitsReview)),
    ...gap(
      'Worth 1 point, as the dataset gives them none',
      items.some(hasPoints) ? counted.filter((item) => isKeyed(item) && !hasPoints(item)) : [],
    ),
  ];
}
