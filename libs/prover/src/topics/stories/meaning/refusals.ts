import { fail } from '@quaestio/math';

/** The story may well mean this, but does not settle it. */
export function doubt(what: string): never {
  return fail('unsupported', `the story does not settle ${what}`);
}

/** The words of this parse make up no frame, so it is passed over. */
export function misfit(why: string): never {
  return fail('notation', `the story is not covered: ${why}`);
}
