import type { Form, FormMarks, MarkedSession, SessionHeading } from '@quaestio/contracts';
import { MARK_LOOKS, outOf } from '../../forms/mark.js';
import { numberOf, sessionPath } from '../../forms/paths.js';
import { nameOf, StatusBadge } from '../../forms/session.js';
import { formWords } from '../../forms/words.js';
import { number, Time } from '../../shell/format.js';
import { Icon } from '../../shell/icons.js';
import { Table } from '../../shell/parts.js';
import { words } from './words.js';

interface SessionsProps {
  label: string;
  form: Form;
  sessions: SessionHeading[];
  marks?: FormMarks | undefined;
}

export function Sessions({ label, form, sessions, marks }: SessionsProps) {
  const say = words();
  const marked = new Map(marks?.sessions.map((session) => [session.session_id, session]));
  const numbers = marks?.questions.map(({ question_id }) => numberOf(form, question_id)) ?? [];
  const ofMarks = marks ? [say.grade(number(marks.scale)), say.points, say.marks] : [];
  return (
    <Table label={label} columns={[say.name, ...ofMarks, say.status, say.started]}>
      {sessions.map((session) => (
        <tr>
          <th scope="row">
            <a href={sessionPath(form.slug, session.session_id)}>{nameOf(session)}</a>
          </th>
          {marks && <MarkCells session={marked.get(session.session_id)} numbers={numbers} />}
          <td>
            <StatusBadge status={session.status} />
          </td>
          <td>
            <Time at={session.started_at} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

function MarkCells({
  session,
  numbers,
}: {
  session: MarkedSession | undefined;
  numbers: number[];
}) {
  if (!session) return <td colspan={3} />;
  const { grade, points, max_points, marks } = session;
  const said = marks.map(
    (mark, at) => mark && `${numbers[at]}: ${formWords().results[mark.result]}`,
  );
  return (
    <>
      <td>
        <strong>{grade === null ? '–' : number(grade, 1)}</strong>
      </td>
      <td class="muted">{outOf(points, max_points)}</td>
      <td>
        <span class="strip" role="img" aria-label={said.filter(Boolean).join(', ')}>
          {marks.map((mark, at) => (
            <span
              class={mark ? MARK_LOOKS[mark.result].tone : undefined}
              title={said[at] ?? undefined}
            >
              {mark && <Icon name={MARK_LOOKS[mark.result].icon} />}
            </span>
          ))}
        </span>
      </td>
    </>
  );
}
