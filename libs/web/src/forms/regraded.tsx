import type { Regrading } from '@quaestio/contracts';
import type { Context } from 'hono';
import { attempt } from '../shell/attempt.js';
import { Refused, Warnings } from '../shell/library-says.js';
import { tell } from '../shell/news.js';
import { Notice } from '../shell/parts.js';
import type { OwnerVisit } from '../shell/visit.js';
import { formWords } from './words.js';

/** Makes a correction, and leaves word of how it went for the next page. Says whether all is well. */
export async function regrade(visit: Context<OwnerVisit>, correct: () => Promise<Regrading>) {
  const { result, error } = await attempt(correct);
  const said = error?.field.endsWith('expected_answer') ? formWords().unfitKey : undefined;
  tell(visit, error ? <Refused error={error} said={said} /> : <Regraded {...result} />);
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
