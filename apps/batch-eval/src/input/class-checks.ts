import { type ColumnReading, InputError } from '@quaestio/contracts';
import { fold } from '@quaestio/contracts/internal';
import type { DatasetItem } from '@quaestio/extract';

/** Takes the key from each question that is named, by its id or by its number in every version. */
export function annul(items: readonly DatasetItem[], ids: readonly string[]): void {
  for (const id of ids) {
    const named = items.filter((item) => item.id === id || item.number === id);
    if (named.length === 0)
      throw new InputError('--annul', `names "${id}", which is no question's id`);
    if (named.length > 1 && named.every(({ version }) => version !== undefined)) {
      const ids = named.map((item) => `"${item.id}"`).join(', ');
      throw new InputError(
        '--annul',
        `"${id}" may be another question in each version; name each of ${ids} that you mean`,
      );
    }
    for (const item of named) {
      item.annulled = true;
      delete item.question.expected_answer;
      delete item.question.expected_option_index;
    }
  }
}

/** The columns as they stand once some are left out on purpose. A class with a doubt left is not marked. */
export function settleColumns(
  columns: readonly ColumnReading[],
  ignored: readonly string[],
  arePupils: boolean,
): ColumnReading[] {
  const names = new Set(ignored.map(plain));
  const settled = columns.map((column): ColumnReading => {
    const { doubt, ...reading } = column;
    if (!names.has(plain(column.name))) return column;
    return column.read_as === 'unknown' ? { ...reading, read_as: 'ignored' } : reading;
  });
  for (const name of ignored) {
    const isSpare = ({ read_as, doubt }: ColumnReading) =>
      doubt || ['ignored', 'unknown'].includes(read_as);
    if (columns.some((column) => plain(column.name) === plain(name) && isSpare(column))) continue;
    throw new InputError(
      '--ignore-column',
      `"${name}" is no column of the responses, and none of the key that is in doubt`,
    );
  }
  const doubted = arePupils ? settled.find(({ doubt }) => doubt) : undefined;
  if (!doubted) return settled;
  const { file, name, doubt } = doubted;
  throw new InputError(
    file,
    `"${name}" ${doubt}. To mark without it, give --ignore-column "${name}"`,
  );
}

function plain(name: string): string {
  return fold(name).trim();
}
