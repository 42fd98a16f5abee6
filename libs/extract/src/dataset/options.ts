import { optionLabel } from '@quaestio/contracts/internal';
import { isObject } from '../json/json-values.js';
import { valueAt } from '../records/field-paths.js';
import { printedList } from '../records/printed-list.js';
import type { Entry } from './entry.js';
import { Layout } from './layout.js';

const LABEL = /^(?:\(([a-z])\)\s*|([a-z])(?:\)\s*|[.:]\s+))(?=\S)/i;

/** An entry's options, from a column each or from one list, without their labels. */
export function readOptions(entry: Entry): string[] | undefined {
  const listed = entry.value('options');
  const values =
    listed === undefined
      ? entry.layout.optionColumns.map((column) => entry.values[column])
      : listOf(listed, entry);
  const options = values.map((value) => entry.asText(value, 'each option'));
  // A table is as wide as its longest question.
  if (!Array.isArray(listed)) while (options.at(-1) === '') options.pop();
  return options.length > 0 ? withoutLabels(options) : undefined;
}

/** The labels that a record gives its options, as ARC's do. */
export function optionLabels(entry: Entry): unknown[] {
  const labels = valueAt('options.label', { options: entry.value('options') });
  return Array.isArray(labels) ? labels : [];
}

function listOf(listed: unknown, entry: Entry): unknown[] {
  if (Array.isArray(listed)) {
    return listed.map((option: unknown) => (isObject(option) ? (option.text ?? option) : option));
  }
  if (isObject(listed)) {
    if (Array.isArray(listed.text)) return listed.text;
    const values = Object.values(listed);
    const { optionColumns } = new Layout(Object.keys(listed));
    if (optionColumns.length === values.length) return optionColumns.map((one) => values[one]);
    throw entry.fault('options must be a list, or an object with the fields A, B, C…');
  }
  const text = entry.asText(listed, 'options');
  const list = /^\[.*\]$/s.test(text) ? parseList(text) : splitCell(text);
  if (list) return list;
  throw entry.fault('options must be a JSON list, or be set apart by line breaks, "|" or ";"');
}

function parseList(text: string): unknown[] | undefined {
  // Python writes a list's texts in single quotes, beside its numbers.
  const json = text.includes('"') ? text : text.replaceAll("'", '"');
  try {
    return JSON.parse(json) as unknown[];
  } catch {
    return printedList(text);
  }
}

function splitCell(text: string): string[] | undefined {
  const separator = ['\n', '|', ';'].find((mark) => text.includes(mark));
  return separator === undefined ? undefined : text.split(separator);
}

function withoutLabels(options: string[]): string[] {
  const isLabelled = options.every((option, index) => {
    const [, bracketed, bare] = LABEL.exec(option) ?? [];
    return (bracketed ?? bare)?.toUpperCase() === optionLabel(index);
  });
  return isLabelled && options.length > 1 ? options.map((one) => one.replace(LABEL, '')) : options;
}
