import { isDeepStrictEqual } from 'node:util';
import type { CallOptions, Regrading } from '@quaestio/contracts';
import type { Desk } from '../desk.js';
import { requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { gradeForm } from './grade-pending.js';
import { Marker } from './marker.js';

/** Makes a correction, which gives its warnings, and counts the real sessions whose mark it changed. */
export async function applyCorrection(
  desk: Desk,
  { slug, question_id }: { slug: string; question_id: number },
  correct: (scope: Scope) => string[],
  call: CallOptions = {},
): Promise<Regrading> {
  function marksIn(scope: Scope) {
    const sheets = new Marker(scope, requireForm(scope, slug)).classSheets();
    return new Map(
      sheets.map(({ session, marked }) => [session.id, marked.get(question_id)?.mark]),
    );
  }
  const { before, warnings } = await (
    await gradeForm(desk, slug, call)
  ).write((scope) => ({ before: marksIn(scope), warnings: correct(scope) }), call.signal);
  const after = await (await gradeForm(desk, slug)).read(marksIn);
  const changed = [...before].filter(([id, mark]) => !isDeepStrictEqual(mark, after.get(id)));
  return { changed: changed.length, warnings };
}
