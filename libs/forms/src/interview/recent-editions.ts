import type { Desk } from '../desk.js';
import { type Edition, loadEdition } from '../store/forms.js';
import { editionFor, type Visit } from './admit.js';

const KEPT_FORMS = 16;

/** An edition never changes, and a form's next respondent is most often asked the same one. */
const recent = new WeakMap<Desk, Map<string, Edition>>();

/** The edition that the visit is likely to be asked. Only a transaction can be sure. */
export async function likelyEdition(
  desk: Desk,
  visit: Visit,
  signal?: AbortSignal,
): Promise<Edition> {
  return recent.get(desk)?.get(visit.slug) ?? readEdition(desk, visit, signal);
}

export function readEdition(desk: Desk, visit: Visit, signal?: AbortSignal): Promise<Edition> {
  const bySlug = recent.get(desk) ?? new Map<string, Edition>();
  recent.set(desk, bySlug);
  return desk.read((scope) => {
    const id = editionFor(scope, visit);
    const known = bySlug.get(visit.slug);
    if (known?.id === id) return known;
    const edition = loadEdition(scope, id);
    if (bySlug.size >= KEPT_FORMS) bySlug.clear();
    bySlug.set(visit.slug, edition);
    return edition;
  }, signal);
}
