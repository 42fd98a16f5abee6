import { type FormHeading, InputError, parseInput } from '@quaestio/contracts';
import { ConfigureFormRequestSchema } from '@quaestio/contracts/internal';
import { coerce } from '../../schemas/coerce.js';
import { asSchema, publishedSchema } from '../../schemas/json-schema.js';
import { print } from '../terminal.js';
import type { Action } from './action.js';

export function change(name: 'close' | 'reopen' | 'publish' | 'unpublish'): Action {
  return async (forms, [slug = ''], { json }) => tell(await forms[name](slug), json);
}

export const copy: Action = async (forms, [slug = '', title], { json }) =>
  tell(await forms.copy({ slug, title }), json);

/** The parts of the marking scheme are named as any other setting is. */
export const configure: Action = async (forms, [slug = '', ...pairs], { json }) => {
  const schema = publishedSchema(ConfigureFormRequestSchema, 'input');
  const { marking, ...others } = schema.properties ?? {};
  const ofMarking = Object.keys(asSchema(marking).properties ?? {});
  const names = [...Object.keys(others), ...ofMarking].filter((name) => name !== 'slug');
  const given = pairs.map((pair) => {
    const [, name = '', value = ''] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
    if (names.includes(name)) return [name, value] as const;
    throw new InputError('set', `takes NAME=VALUE, where NAME is one of ${names.join(', ')}`);
  });
  const request = {
    slug,
    ...Object.fromEntries(given),
    marking: Object.fromEntries(given.filter(([name]) => ofMarking.includes(name))),
  };
  const settings = parseInput(ConfigureFormRequestSchema, coerce(request, schema));
  return tell(await forms.configure(settings), json);
};

function tell(form: FormHeading, json: boolean | undefined): number {
  const reach = form.published ? `published at /f/${form.public_slug}` : 'private';
  print(form, `"${form.slug}" is ${form.state}, and ${reach}.`, json);
  return 0;
}
