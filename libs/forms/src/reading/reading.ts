import type { Refusal } from '@quaestio/contracts';

export type Reading<Value> = { ok: true; value: Value } | { ok: false; refusal: Refusal };

export function read<Value>(value: Value): Reading<Value> {
  return { ok: true, value };
}

export function refuse(code: Refusal['code'], message: string): Reading<never> {
  return { ok: false, refusal: { code, message } };
}
