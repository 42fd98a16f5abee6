import type { Regrading } from '@quaestio/contracts';
import type { Context } from 'hono';
import { attempt } from '../shell/attempt.js';
import { Refused } from '../shell/failure.js';
import { tell } from '../shell/news.js';
import { Notice, Warnings } from '../shell/parts.js';
import type { OwnerVisit } from '../shell/visit.js';
import { formWords } from './words.js';

/** Makes a correction, and leaves word of how it went for the next page. Says whether all is well. */
export async function regrade(visit: Context<OwnerVisit>, correct: () => Promise<Regrading>) {
  const { result, error } = await attempt(correct);
  tell(visit, error ? <Refused error={error} /> : <Regraded {...result} />);
  return result?.warnings.length === 0;
}

function Regraded({ changed, warnings }: Regrading) {
  return (
    <>
      <Notice tone="good">{formWords().regraded(changed)}</Notice>
      <Warnings of={warnings} />
    </>
  );
}
