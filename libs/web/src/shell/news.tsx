import type { Context } from 'hono';
import type { Child } from 'hono/jsx';
import { currentVisit, type OwnerVisit } from './visit.js';

/** Leaves something for the page that a redirect leads to. It is shown once. */
export function tell(visit: Context<OwnerVisit>, news: Child): void {
  visit.var.owner.news = news;
}

export function News() {
  const { owner } = currentVisit().var;
  const news = owner?.news;
  delete owner?.news;
  return <>{news}</>;
}
