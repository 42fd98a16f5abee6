import { parseInput } from '@quaestio/contracts';
import { filledText } from '@quaestio/contracts/internal';
import { Hono } from 'hono';
import * as v from 'valibot';
import type { ApiKeys } from '../../api-keys.js';
import type { OwnerVisit } from '../../shell/visit.js';
import type { MadeKey } from './new-key.js';
import { KEY_TYPES, KEYS_PATH, KeysPage, LABEL_CHARS } from './view.js';

const NewKeySchema = v.object({
  type: v.picklist(KEY_TYPES),
  label: v.pipe(filledText(LABEL_CHARS), v.regex(/^\P{Cc}+$/u, 'must be one line')),
});

export function keysPage(keys: ApiKeys) {
  const keysOf = (name: string) => keys.list().filter(({ user }) => user === name);
  // Held only across the redirect, so that a reload neither makes another key nor shows this again.
  const unseen = new Map<string, MadeKey>();

  return new Hono<OwnerVisit>()
    .get(KEYS_PATH, (visit) => {
      const { name } = visit.var.owner;
      const made = unseen.get(name);
      unseen.delete(name);
      return visit.html(<KeysPage keys={keysOf(name)} made={made} />);
    })
    .post(KEYS_PATH, async (visit) => {
      const user = visit.var.owner.name;
      const asked = parseInput(NewKeySchema, await visit.req.parseBody());
      unseen.set(user, await keys.change(() => keys.create({ user, ...asked })));
      return visit.redirect(KEYS_PATH, 303);
    })
    .post(`${KEYS_PATH}/:id/revoke`, async (visit) => {
      const key = keysOf(visit.var.owner.name).find(({ id }) => id === visit.req.param('id'));
      if (!key) return visit.notFound();
      await keys.change(() => keys.revoke(key.id));
      return visit.redirect(KEYS_PATH, 303);
    });
}
