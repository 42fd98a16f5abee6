import type { Field } from '../lexicon/lexicon.js';
import { anyWord, bareName, fieldNamed } from '../lexicon/words.js';

const OPTION_NAME = new RegExp(`^${anyWord('option')}?(?:([a-z])|(\\d{1,2}))$`);

/** Which of a table's columns, or of an object's fields, holds what. */
export class Layout {
  /** The columns of option A, option B and so on. */
  readonly optionColumns: number[];
  private readonly fieldColumns = new Map<Field, number[]>();

  constructor(
    readonly names: readonly string[],
    private readonly family = new Map<string, Layout>(),
  ) {
    const named = names.flatMap((name, column) => {
      const meaning = fieldNamed(name);
      return meaning ? { ...meaning, column } : [];
    });
    for (const { field, column } of named.sort((a, b) => a.rank - b.rank)) {
      this.fieldColumns.set(field, [...this.columns(field), column]);
    }
    this.optionColumns = findOptionColumns(names);
  }

  /** The layout of other names in the same file. Records of one shape share it. */
  sibling(names: readonly string[]): Layout {
    const shape = names.join('\0');
    const layout = this.family.get(shape) ?? new Layout(names, this.family);
    this.family.set(shape, layout);
    return layout;
  }

  columns(field: Field): readonly number[] {
    return this.fieldColumns.get(field) ?? [];
  }

  has(...fields: Field[]): boolean {
    return fields.some((field) => this.fieldColumns.has(field));
  }

  /** Every column whose name is known. */
  known(): number[] {
    return [...this.fieldColumns.values(), this.optionColumns].flat();
  }
}

/** Options run from A or 1 (or 0) with no gap, so a lone column named "x" is not one. */
function findOptionColumns(names: readonly string[]): number[] {
  const byLetter = new Map<number, number>();
  const byNumber = new Map<number, number>();
  names.forEach((name, column) => {
    const [, letter, number] = OPTION_NAME.exec(bareName(name)) ?? [];
    if (letter) byLetter.set(letter.charCodeAt(0) - 'a'.charCodeAt(0), column);
    else if (number) byNumber.set(Number(number), column);
  });
  const runs = [runFrom(byLetter, 0), runFrom(byNumber, 0), runFrom(byNumber, 1)];
  return runs.find((run) => run.length >= 2) ?? [];
}

function runFrom(columns: Map<number, number>, position: number): number[] {
  const column = columns.get(position);
  return column === undefined ? [] : [column, ...runFrom(columns, position + 1)];
}
