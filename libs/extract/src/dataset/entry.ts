import type { InputError } from '@quaestio/contracts';
import { withoutTerminalCodes } from '@quaestio/contracts/internal';
import type { OpenFile } from '../files/source-file.js';
import { isObject, type PlacedValue } from '../json/json-values.js';
import type { Field } from '../lexicon/lexicon.js';
import type { FieldPaths } from '../records/field-paths.js';
import { isConversation, lastSaid } from '../records/messages.js';
import type { Table } from '../table/find-table.js';
import { numberText } from '../table/number-text.js';
import { placeOf } from '../table/sheet.js';
import { Layout } from './layout.js';

/** One row of a table or one JSON object, read by field. */
export class Entry {
  constructor(
    private readonly file: OpenFile,
    readonly place: string,
    readonly layout: Layout,
    readonly values: readonly unknown[],
  ) {}

  /** The first of these fields that is not blank. */
  value(...fields: Field[]): unknown {
    for (const field of fields) {
      const column = this.layout.columns(field).find((one) => this.isFilled(one));
      if (column !== undefined) return this.values[column];
    }
    return undefined;
  }

  isFilled(column: number): boolean {
    const value = this.values[column];
    return value != null && (typeof value !== 'string' || value.trim() !== '');
  }

  /** The question of a chat is what the user said last. */
  text(...fields: Field[]): string | undefined {
    const value = this.value(...fields);
    const isChat = fields.includes('question') && isConversation(value);
    return this.asText(isChat ? lastSaid(value, 'user') : value, fields[0] ?? 'value') || undefined;
  }

  /** A field that only JSON has, by its exact name. */
  named(name: string): unknown {
    return this.values[this.layout.names.indexOf(name)];
  }

  /** Its values by name. */
  fields(): Record<string, unknown> {
    return Object.fromEntries(this.layout.names.map((name, column) => [name, this.values[column]]));
  }

  withValues(layout: Layout, values: readonly unknown[]): Entry {
    return new Entry(this.file, this.place, layout, values);
  }

  /** The same, with the members of an object or a list as fields of their own. A list's count from 1. */
  withFieldsOf(field: Field): Entry {
    const nested = this.value(field);
    if (typeof nested !== 'object' || nested === null) return this;
    const members = Array.isArray(nested)
      ? nested.map((value: unknown, index): [string, unknown] => [String(index + 1), value])
      : Object.entries(nested);
    const fields = this.layout.names
      .map((name, column): [string, unknown] => [name, this.values[column]])
      .filter(([, value]) => value !== nested)
      .concat(members);
    const layout = this.layout.sibling(fields.map(([name]) => name));
    return new Entry(
      this.file,
      this.place,
      layout,
      fields.map(([, value]) => value),
    );
  }

  asText(value: unknown, name: string): string {
    if (value == null) return '';
    if (typeof value === 'boolean') return String(value);
    if (typeof value === 'string') {
      return withoutTerminalCodes(value).replace(/\r\n?/g, '\n').trim().normalize('NFC');
    }
    if (typeof value !== 'number') throw this.fault(`${name} must be text or a number`);
    if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return numberText(value);
    throw this.fault(`${name} has more digits than a JSON number keeps; put it in quotes`);
  }

  fault(remedy: string): InputError {
    return this.file.fault(remedy, this.place);
  }
}

/** A table's rows. One that is wider than the header has had a cell split in two. */
export function* tableEntries(file: OpenFile, { header, rows }: Table): Generator<Entry> {
  const layout = new Layout(header.cells);
  for (const row of rows) {
    const { cells } = row;
    const place = placeOf(row);
    const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
    if (file.kind === 'text' && width > header.cells.length) {
      const remedy = `has ${width} cells, but the header has ${header.cells.length}; put quotes around any cell that holds the separator`;
      throw file.fault(remedy, place);
    }
    yield new Entry(file, place, layout, cells);
  }
}

/** JSON objects. The fields of a nested `question` join those around it, unless a path leads into it. */
export function* jsonEntries(
  file: OpenFile,
  values: Iterable<PlacedValue>,
  paths: FieldPaths = {},
  family = new Layout([]),
): Generator<Entry> {
  const isQuestionMapped = Object.values(paths).some((path) =>
    /(?:^|[+,]) ?question[.[]/.test(path),
  );
  for (const { value, place } of values) {
    if (!isObject(value)) throw file.fault('must be a JSON object', place);
    const { question } = value;
    const fields =
      isObject(question) && !isQuestionMapped
        ? { ...value, question: undefined, ...question, id: value.id ?? question.id }
        : value;
    yield new Entry(file, place, family.sibling(Object.keys(fields)), Object.values(fields));
  }
}
