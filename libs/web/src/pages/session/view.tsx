import type { Form, SessionReport } from '@quaestio/contracts';
import { FormFrame } from '../../forms/frame.js';
import { outOf } from '../../forms/mark.js';
import { formPath, numberOf, sessionPath } from '../../forms/paths.js';
import { nameOf, StatusBadge } from '../../forms/session.js';
import { formWords } from '../../forms/words.js';
import { Confirm } from '../../shell/controls.js';
import { Time } from '../../shell/format.js';
import { Icon } from '../../shell/icons.js';
import { LibraryDetails } from '../../shell/library-says.js';
import { Badge, Table } from '../../shell/parts.js';
import { Answers } from './answer.js';
import { words } from './words.js';

interface SessionProps {
  form: Form;
  report: SessionReport;
}

export function SessionPage({ form, report }: SessionProps) {
  const say = words();
  const { session_id, total } = report;
  return (
    <FormFrame form={form} tab="results" uses="session">
      <div class="cluster apart">
        <a class="button small" href={formPath(form.slug, 'results')}>
          <Icon name="left" />
          {say.back}
        </a>
        <Confirm
          to={sessionPath(form.slug, session_id, 'delete')}
          label={say.delete}
          question={say.askDelete(nameOf(report))}
          consequence={say.deletion}
        />
      </div>
      <div class="joined respondent">
        <div class="stack tight">
          <h2>{nameOf(report)}</h2>
          <p class="cluster hint">
            {report.es_prueba && <Badge tone="info">{formWords().test}</Badge>}
            <StatusBadge status={report.status} />
            <Time at={report.started_at} />
          </p>
        </div>
        {total && <p class="total">{outOf(total.points, total.max_points)}</p>}
      </div>
      <Answers form={form} report={report} />
      <Log form={form} report={report} />
    </FormFrame>
  );
}

function Log({ form, report }: SessionProps) {
  const say = words();
  const outcomes = new Map(Object.entries(say.outcomes));
  return (
    <details class="folding">
      <summary>{say.log}</summary>
      <Table label={say.log} columns={say.columns}>
        {report.log.map(({ at, kind, question_id, outcome, detail }) => (
          <tr>
            <td>
              <Time at={at} />
            </td>
            <td>{question_id !== null && (numberOf(form, question_id) || question_id)}</td>
            <td>
              {outcomes.get(outcome) ??
                (kind === 'validation' ? say.refused : <code>{outcome}</code>)}
              <LibraryDetails
                of={detail === null ? [] : [detail]}
                isNeeded={kind === 'model_call'}
              />
            </td>
          </tr>
        ))}
      </Table>
    </details>
  );
}
