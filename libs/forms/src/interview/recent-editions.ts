import type { Desk } from '../desk.js';
import { type Paper, paperOf } from '../quiz/paper.js';
import { type Edition, loadEdition, requireForm } from '../store/forms.js';
import type { Scope } from '../store/scope.js';
import { resume, type Visit } from './admit.js';

const KEPT_FORMS = 16;

interface Recent {
  edition: Edition;
  /** The last session that was asked it had variants, or its own order of options. */
  isDealt: boolean;
}

/** An edition never changes, and a form's next respondent is most often asked the same one. */
const recent = new WeakMap<Desk, Map<string, Recent>>();

/** The paper that the visit is likely to be asked. Only a transaction can be sure. */
export async function likelyPaper(desk: Desk, visit: Visit, signal?: AbortSignal): Promise<Paper> {
  const known = recent.get(desk)?.get(visit.slug);
  return known && !known.isDealt ? paperOf(known.edition, null) : readPaper(desk, visit, signal);
}

export function readPaper(desk: Desk, visit: Visit, signal?: AbortSignal): Promise<Paper> {
  return desk.read((scope) => {
    const place = resume(scope, visit) ?? requireForm(scope, visit.slug);
    return paperAt(scope, desk, place);
  }, signal);
}

/** The paper of a session or, for a form, its latest edition. */
export function paperAt(
  scope: Scope,
  desk: Desk,
  place: { slug: string; edition: number; own_json?: string | null },
): Paper {
  const { slug, own_json = null } = place;
  const bySlug = recent.get(desk) ?? new Map<string, Recent>();
  recent.set(desk, bySlug);
  const known = bySlug.get(slug)?.edition;
  const edition = known?.id === place.edition ? known : loadEdition(scope, place.edition);
  if (!known && bySlug.size >= KEPT_FORMS) bySlug.clear();
  bySlug.set(slug, { edition, isDealt: own_json !== null });
  return paperOf(edition, own_json);
}
