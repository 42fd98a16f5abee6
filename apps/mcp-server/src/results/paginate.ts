import { isRecord } from '../schemas/coerce.js';
import type { Page } from './page-store.js';

/** A list or a text inside a result, and the keys that lead to it. */
interface Part {
  path: string[];
  value: unknown[] | string;
  chars: number;
}

/** Shorter parts stay whole: a status or an id means nothing in halves. */
const SHORTEST_CUT = 200;

export function sizeOf(value: unknown): number {
  return JSON.stringify(value ?? null).length;
}

/**
 * Shortens a result's longest lists and texts until it takes `room` characters. It keeps its
 * shape, and the pages hold exactly what was taken out.
 */
export function paginate(result: object, room: number) {
  let first: unknown = result;
  const pages: Page[][] = [];
  const cuts: string[] = [];
  for (const { path, value, chars } of partsOf(result).sort((a, b) => b.chars - a.chars)) {
    const excess = sizeOf(first) - room;
    if (excess <= 0 || chars < SHORTEST_CUT) break;
    const field = path.join('.') || 'result';
    const kept = endOfSlice(value, 0, chars - excess);
    const isText = typeof value === 'string';
    first = replaced(first, path, value.slice(0, kept));
    pages.push(
      isText ? textPages(field, 'text', value, kept, room) : listPages(field, value, kept, room),
    );
    cuts.push(
      `${field} holds the first ${kept} of ${value.length} ${isText ? 'characters' : 'items'}`,
    );
  }
  return { first: first as object, pages: pages.flat(), cuts };
}

function partsOf(value: unknown, path: string[] = []): Part[] {
  if (typeof value === 'string' || Array.isArray(value)) {
    return [{ path, value, chars: sizeOf(value) }];
  }
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => partsOf(child, [...path, key]));
}

function replaced(whole: unknown, [key, ...rest]: string[], part: unknown): unknown {
  if (key === undefined || !isRecord(whole)) return part;
  return { ...whole, [key]: replaced(whole[key], rest, part) };
}

function listPages(field: string, list: unknown[], from: number, room: number): Page[] {
  const pages: Page[][] = [];
  for (let offset = from; offset < list.length;) {
    const end = endOfSlice(list, offset, room);
    pages.push(
      end > offset
        ? [{ field, offset, items: list.slice(offset, end) }]
        : textPages(`${field}.${offset}`, 'json', JSON.stringify(list[offset]), 0, room),
    );
    offset = Math.max(end, offset + 1);
  }
  return pages.flat();
}

function textPages(field: string, as: 'text' | 'json', text: string, from: number, room: number) {
  const pages: Page[] = [];
  for (let offset = from; offset < text.length;) {
    const end = endOfSlice(text, offset, room);
    pages.push({ field, offset, [as]: text.slice(offset, end) });
    offset = end;
  }
  return pages;
}

/** Where a slice from `start` must end for its JSON to fit in `room`. */
function endOfSlice(value: unknown[] | string, start: number, room: number): number {
  if (typeof value === 'string') return endOfText(value, start, room);
  let end = start;
  for (let used = '[]'.length; end < value.length; end++) {
    used += sizeOf(value[end]) + ','.length;
    if (used > room) break;
  }
  return end;
}

function endOfText(text: string, start: number, room: number): number {
  let length = Math.max(0, Math.min(room, text.length - start));
  // Escapes make JSON longer than its text, by an amount that only measuring tells.
  for (let size; length > 0 && (size = sizeOf(text.slice(start, start + length))) > room;) {
    length = Math.floor((length * room) / size);
  }
  const end = start + length;
  const splitsPair = length > 0 && (text.codePointAt(end - 1) ?? 0) > 0xffff;
  return splitsPair ? end - 1 : end;
}
