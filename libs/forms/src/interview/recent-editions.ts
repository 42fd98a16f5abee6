import type { Desk } from '../desk.js';
import { paperOf } from '../quiz/paper.js';
import { type Edition, loadEdition } from '../store/forms.js';
import type { Scope } from '../store/scope.js';

const KEPT_EDITIONS = 16;

/** An edition never changes, and a form's next respondent is most often asked the same one. */
const recent = new WeakMap<Desk, Map<number, Edition>>();

/** The questions as a session is asked them or, for a form, its latest edition. */
export function paperAt(
  scope: Scope,
  desk: Desk,
  place: { edition: number; own_json?: string | null },
): Edition {
  const editions = recent.get(desk) ?? new Map<number, Edition>();
  recent.set(desk, editions);
  const known = editions.get(place.edition);
  if (!known && editions.size >= KEPT_EDITIONS) editions.clear();
  const edition = known ?? loadEdition(scope, place.edition);
  editions.set(edition.id, edition);
  return paperOf(edition, place.own_json ?? null);
}
