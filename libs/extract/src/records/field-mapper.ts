import type { ColumnLog } from '../dataset/columns.js';
import type { Entry } from '../dataset/entry.js';
import type { Layout } from '../dataset/layout.js';
import { someOf } from '../dataset/some-of.js';
import { isObject } from '../json/json-values.js';
import type { Field } from '../lexicon/lexicon.js';
import { type FieldPaths, type MappedField, pathsIn, stepsOf, valueAt } from './field-paths.js';
import { printedList } from './printed-list.js';

/** The fields whose usual columns give way to a path. */
const REPLACED: Record<MappedField, Field[]> = {
  id: ['id'],
  question: ['question', 'statement', 'text'],
  context: ['context'],
  options: ['options'],
  answer: ['key', 'keyText', 'keyIndex', 'answer'],
  accepted: ['accepted'],
  category: ['category'],
  response: ['response', 'responseIndex', 'responses'],
  model: ['respondent'],
};

/** What a reader takes from a file. */
export interface FieldNeeds {
  /** A path for one of these must be in the file. */
  required: readonly MappedField[];
  /** A path for one of these may be meant for another file. */
  optional: readonly MappedField[];
  implied(entry: Entry, given: FieldPaths): FieldPaths;
}

interface Plan {
  mapped: [MappedField, string][];
  keptColumns: number[];
  layout: Layout;
}

/** Gives the rows of one file the usual names, from the user's paths and those that its own names imply. */
export class FieldMapper {
  private readonly plans = new Map<Layout, Plan | undefined>();
  private readonly unseen = new Map<string, MappedField>();
  private readonly seen = new Set<string>();
  private first: Entry | undefined;

  constructor(
    private readonly paths: FieldPaths,
    private readonly needs: FieldNeeds,
    private readonly log: ColumnLog,
  ) {}

  /** The paths lead into `record`, which is the entry itself unless given. */
  mapped(entry: Entry, record?: unknown): Entry {
    const source = isObject(record) ? record : undefined;
    this.first ??= entry;
    if (!this.plans.has(entry.layout)) this.plans.set(entry.layout, this.planOf(entry, source));
    const plan = this.plans.get(entry.layout);
    if (!plan) return entry;
    const fields = source ?? entry.fields();
    return entry.withValues(plan.layout, [
      ...plan.mapped.map(([field, joined]) => this.valueOf(field, joined, fields, entry)),
      ...plan.keptColumns.map((column) => entry.values[column]),
    ]);
  }

  /** A path that no row has is a slip of the pen, and would leave every row blank. */
  requirePathsSeen(): void {
    const [missing] = [...this.unseen].filter(([path]) => !this.seen.has(path));
    if (missing && this.first) throw this.noSuchPath(missing[1], missing[0], this.first);
  }

  private planOf(entry: Entry, source: Record<string, unknown> | undefined): Plan | undefined {
    const { layout } = entry;
    const fields = source ?? entry.fields();
    const mapped = this.pathsFor(entry, fields);
    if (mapped.length === 0) return undefined;

    // A log's paths lead into its own record, and so use up none of the entry's fields.
    const paths = source ? [] : mapped.flatMap(([, joined]) => pathsIn(joined, fields));
    const sources = new Set(paths.map((path) => stepsOf(path, fields)[0]));
    const replaced = new Set(
      mapped.flatMap(([field]) => [
        ...REPLACED[field].flatMap((one) => layout.columns(one)),
        ...(field === 'options' ? layout.optionColumns : []),
      ]),
    );
    const keptColumns = layout.names.flatMap((name, column) => {
      if (sources.has(name)) return [];
      if (replaced.has(column)) this.log.note(name, 'replaced');
      return replaced.has(column) ? [] : column;
    });
    for (const [field, joined] of mapped) this.log.alias(field, joined);
    const names = [
      ...mapped.map(([field]) => field),
      ...keptColumns.map((column) => layout.names[column] ?? ''),
    ];
    return { mapped, keptColumns, layout: layout.sibling(names) };
  }

  private pathsFor(entry: Entry, fields: Record<string, unknown>): Plan['mapped'] {
    const { required, optional, implied } = this.needs;
    const isThere = (joined = '') =>
      pathsIn(joined, fields).every((path) => valueAt(path, fields) !== undefined);
    const given: FieldPaths = {};
    for (const field of [...required, ...optional.filter((one) => isThere(this.paths[one]))])
      if (this.paths[field]) given[field] = this.paths[field];
    return Object.entries({ ...implied(entry, given), ...given }) as Plan['mapped'];
  }

  private valueOf(
    field: MappedField,
    joined: string,
    fields: Record<string, unknown>,
    entry: Entry,
  ): unknown {
    const values = pathsIn(joined, fields).map((path) => {
      const value = valueAt(path, fields);
      if (value !== undefined) this.seen.add(path);
      else if (field === 'question' && !this.seen.has(path))
        throw this.noSuchPath(field, path, entry);
      else this.unseen.set(path, field);
      return value;
    });
    const [only] = values;
    // A table holds a column of samples, such as "generations", as printed lists.
    const mayBeList = field === 'response' && joined.endsWith('s') && typeof only === 'string';
    if (values.length === 1) return (mayBeList && printedList(only)) || only;
    if (field === 'response') return values.flat();
    const isFilled = (value: unknown) => value != null && value !== '';
    const all = values.flat();
    // A blank option keeps its place, or the later ones would take other letters.
    if (field === 'options') return all.slice(0, all.findLastIndex(isFilled) + 1);
    const filled = all.filter(isFilled);
    if (field === 'accepted') return filled;
    const separator = field === 'question' || field === 'context' ? '\n' : ' ';
    return filled.map((value) => entry.asText(value, joined)).join(separator);
  }

  private noSuchPath(field: MappedField, path: string, entry: Entry) {
    const names = someOf(entry.layout.names.map((name) => `"${name}"`));
    return entry.fault(`has no "${path}", which --field ${field} names; its fields are ${names}`);
  }
}
