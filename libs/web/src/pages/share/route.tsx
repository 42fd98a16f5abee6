import type { Form } from '@quaestio/contracts';
import { Hono } from 'hono';
import { encodeQR } from 'qr';
import { publicOrigin } from '../../access/origin.js';
import { formOf } from '../../forms/paths.js';
import type { OwnerVisit } from '../../shell/visit.js';
import { SharePage } from './view.js';

/** The clear margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Null while the form is private. */
const linkTo = ({ public_slug }: Form) => public_slug && `${publicOrigin()}/f/${public_slug}`;

export const sharePage = new Hono<OwnerVisit>()
  .get('/forms/:slug/share', async (visit) => {
    const form = await formOf(visit);
    return visit.html(<SharePage form={form} link={linkTo(form)} />);
  })
  .get('/forms/:slug/qr.svg', async (visit) => {
    const link = linkTo(await formOf(visit));
    if (!link) return visit.notFound();
    const svg = encodeQR(link, 'svg', { border: QUIET_ZONE });
    return visit.body(svg, 200, { 'Content-Type': 'image/svg+xml' });
  });
