import { parseInput } from '@quaestio/contracts';
import { filledText } from '@quaestio/contracts/internal';
import { Hono } from 'hono';
import * as v from 'valibot';
import type { ApiKeys } from '../../api-keys.js';
import { tell } from '../../shell/news.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { NewKey } from './new-key.js';
import { KEY_TYPES, KEYS_PATH, KeysPage, LABEL_CHARS } from './view.js';

const NewKeySchema = v.object({
  type: v.picklist(KEY_TYPES),
  label: v.pipe(filledText(LABEL_CHARS), v.regex(/^\P{Cc}+$/u, 'must be one line')),
});

export function keysPage(keys: ApiKeys) {
  const keysOf = (name: string) => keys.list().filter(({ user }) => user === name);

  return new Hono<OwnerVisit>()
    .get(KEYS_PATH, (visit) => visit.html(<KeysPage keys={keysOf(visit.var.owner.name)} />))
    .post(KEYS_PATH, async (visit) => {
      const user = visit.var.owner.name;
      const asked = parseInput(NewKeySchema, await visit.req.parseBody());
      const made = await keys.change(() => keys.create({ user, ...asked }));
      // After a redirect, a reload neither makes another key nor shows this one again.
      tell(visit, <NewKey made={made} />);
      return visit.redirect(KEYS_PATH, 303);
    })
    .post(`${KEYS_PATH}/:id/revoke`, async (visit) => {
      const key = keysOf(visit.var.owner.name).find(({ id }) => id === visit.req.param('id'));
      if (!key) return visit.notFound();
      await keys.change(() => keys.revoke(key.id));
      return visit.redirect(KEYS_PATH, 303);
    });
}
