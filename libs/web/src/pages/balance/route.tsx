import { Hono } from 'hono';
import type { OwnerVisit } from '../../shell/visit.js';
import { BalancePage } from './view.js';

export const balancePage = new Hono<OwnerVisit>().get('/saldo', async (visit) =>
  visit.html(<BalancePage ledger={await visit.var.owner.quaestio.forms.ledger()} />),
);
