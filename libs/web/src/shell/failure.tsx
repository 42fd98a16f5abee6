import { isInputError, isStorageError } from '@quaestio/contracts';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { type FailureStatus, failureWords } from './failure-words.js';
import { Refused } from './library-says.js';
import { Panel } from './panel.js';
import { Empty } from './parts.js';
import type { Visit } from './visit.js';

export function showFailure(error: unknown, visit: Context<Visit>) {
  const status = statusOf(error);
  if (status >= 500 && !visit.req.raw.signal.aborted) visit.var.site.report(error);
  const say = failureWords();
  const [title, advice] = say[status];
  return visit.html(
    <Panel title={title} width="narrow">
      <h1 class="unseen">{title}</h1>
      <Empty title={title}>
        {isInputError(error) && <Refused error={error} />}
        <p>{advice}</p>
        {visit.var.owner && (
          <a class="button" href="/">
            {say.home}
          </a>
        )}
      </Empty>
    </Panel>,
    status,
  );
}

function statusOf(error: unknown): FailureStatus {
  if (isInputError(error)) return 400;
  if (isStorageError(error)) return 503;
  if (error instanceof HTTPException && error.status in failureWords()) {
    return error.status as FailureStatus;
  }
  return 500;
}
