import * as v from 'valibot';

/** No capitals, so that "Ana" and "ana" cannot become two users by a slip. */
export const UserName = v.pipe(
  v.string(),
  v.normalize('NFC'),
  v.regex(
    /^[\p{Ll}\p{Lo}\d][\p{Ll}\p{Lo}\p{M}\d._@+-]{0,99}$/u,
    'must be up to 100 lower-case letters, digits and . _ @ + -, such as ana or ana@example.org',
  ),
);
