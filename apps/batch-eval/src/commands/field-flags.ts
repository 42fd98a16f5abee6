import { InputError } from '@quaestio/contracts';
import { type FieldPaths, KEY_STYLES, MAPPED_FIELDS } from '@quaestio/extract';
import { oneOf, TEXT, TEXTS, type Values } from './flags.js';

/** The flags that say how a file's fields are read. */
export const FIELD_FLAGS = { field: TEXTS, scorer: TEXT, 'key-style': TEXT };

export function fieldChoices(values: Values<typeof FIELD_FLAGS>) {
  return {
    fields: values.field && pathsOf(values.field),
    scorer: values.scorer,
    keyStyle: oneOf('--key-style', values['key-style'], KEY_STYLES),
  };
}
export type FieldChoices = ReturnType<typeof fieldChoices>;

/** A field that is given twice joins its paths. */
function pathsOf(flags: readonly string[]): FieldPaths {
  const paths: FieldPaths = {};
  for (const flag of flags) {
    const [, name, path] = /^(\w+)=(.+)$/s.exec(flag) ?? [];
    const field = MAPPED_FIELDS.find((known) => known === name);
    if (field === undefined || path === undefined)
      throw new InputError(
        '--field',
        `must be NAME=PATH, where NAME is one of ${MAPPED_FIELDS.join(', ')}, not "${flag}"`,
      );
    paths[field] = [paths[field], path].filter(Boolean).join('+');
  }
  return paths;
}
