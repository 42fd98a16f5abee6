import type { Form } from '@quaestio/contracts';
import type { Forms } from '@quaestio/runtime';
import type { Context } from 'hono';
import { asNotFound } from '../shell/attempt.js';
import type { OwnerVisit } from '../shell/visit.js';

export const formPath = (slug: string, ...rest: (string | number)[]) =>
  ['/forms', slug, ...rest].join('/');

export const sessionPath = (slug: string, id: number, ...rest: (string | number)[]) =>
  formPath(slug, 'results', id, ...rest);

export const formsOf = (visit: Context<OwnerVisit>): Forms => visit.var.owner.quaestio.forms;

/** The owner's form that the address names, with its keys. */
export function formOf(visit: Context<OwnerVisit>): Promise<Form> {
  const slug = visit.req.param('slug') ?? '';
  return formsOf(visit).view({ slug, include_keys: true }).catch(asNotFound);
}

/** A question's place in its form, from 1. An agent may have given it any id. */
export function numberOf({ questions }: Form, id: number): number {
  return questions.findIndex((question) => question.id === id) + 1;
}
