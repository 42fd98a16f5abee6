import { DOUBTS } from '@quaestio/contracts/internal';
import { doubtsIn, type Line } from '../layer/line.js';
import { isHousekeeping } from './cues.js';
import type { Item, Part } from './item.js';
import { joinLines } from './join-lines.js';
import { leanings } from './parts/leaning.js';
import { partKeys } from './parts/part-keys.js';
import { withoutPoints } from './points.js';
import { isHeading } from './wording.js';

/** What is answered as one: a question that has no parts, or one part with its instructions. */
export interface Task {
  id: string | undefined;
  item: Item;
  /** The instructions above it, and then its own text. */
  texts: string[];
  /** Earlier text that it may depend on. */
  context: string[];
  doubts: string[];
  answer: string | undefined;
  points: number | undefined;
}

/** A question's tasks. `closingKey` is what a key at the document's end gives for it. */
export function tasksOf(
  item: Item,
  id: string | undefined,
  closingKey: string | undefined,
): Task[] {
  const context = item.leansOn ? [textOf(item.leansOn)] : [];
  const answer = item.answer ?? closingKey;
  return tasksUnder({ id, item, texts: [], context, doubts: [], answer, points: undefined });
}

function tasksUnder(above: Task): Task[] {
  const { item } = above;
  const { stem, worth } = withoutPoints(item.stem);
  const task: Task = {
    ...above,
    texts: [...above.texts, textOf(stem)].filter(Boolean),
    doubts: [...above.doubts, ...item.lines.flatMap(doubtsIn)],
    points: worth?.amount ?? above.points,
  };
  const { parts } = item;
  if (!parts) return [task];

  const keys = partKeys(parts, task.answer);
  const leaning = leanings(parts, task.texts.join('\n'));
  const notes = parts.flatMap(({ after }) => noteDoubt(after) ?? []).slice(0, 1);
  const points = worth?.isEach ? worth.amount : shareOf(task.points, parts);
  return parts.flatMap((part, index) => {
    const earlier = leaning[index] ?? [];
    return tasksUnder({
      id: partId(task.id, part.label),
      item: part,
      texts: task.texts,
      context: [...task.context, ...earlier.map((one) => `${one.label}) ${textOf(one.stem)}`)],
      doubts: [...task.doubts, ...part.doubts, ...notes],
      answer: keys[index],
      points,
    });
  });
}

function textOf(lines: readonly Line[]): string {
  return joinLines(lines.filter(({ text }) => text.trim() !== '')).trim();
}

/** "3a", "3a.ii" and "3.1". */
function partId(parent: string | undefined, label: string): string {
  if (parent === undefined) return label;
  if (/^\d+\.\d/.test(label)) return label;
  if (/^[a-z]\.?\d/.test(label)) return parent + label.slice(1);
  return /^[^.]*\d$/.test(parent) && /^\p{L}/u.test(label) ? parent + label : `${parent}.${label}`;
}

/** The parts with no value of their own share equally what the others leave of the question's. */
function shareOf(total: number | undefined, parts: readonly Part[]): number | undefined {
  if (total === undefined) return undefined;
  const stated = parts.flatMap(({ stem }) => withoutPoints(stem).worth?.amount ?? []);
  const left = stated.reduce((rest, amount) => rest - amount, total);
  return left > 0 ? Number((left / (parts.length - stated.length)).toPrecision(6)) : undefined;
}

/** Text between or after some parts may be meant for any of them. */
export function noteDoubt(lines: readonly Line[]): string | undefined {
  const note = lines.find(
    (line) =>
      /[\p{L}\p{N}]/u.test(line.text) &&
      !isHeading(line) &&
      !(/\p{L}{3}/u.test(line.text) && isHousekeeping(line.text)),
  );
  if (note) return `${DOUBTS.outsideText} "${note.text.trim().slice(0, 120)}"`;
  return lines.filter(({ text }) => text === '').flatMap(doubtsIn)[0];
}
