import type { AnswerGroup, Form, FormQuestion, SessionHeading } from '@quaestio/contracts';
import { Decision, Remarks } from '../../forms/decision.js';
import { Grounds } from '../../forms/grounds.js';
import { MarkBadge } from '../../forms/mark.js';
import { numberOf, sessionPath } from '../../forms/paths.js';
import { Numbered, Wording } from '../../forms/question.js';
import { nameOf } from '../../forms/session.js';
import { Value } from '../../forms/value.js';
import { Prose } from '../../maths/maths.js';
import { words } from './words.js';

interface GroupsProps {
  form: Form;
  question: FormQuestion;
  sessions: Map<number, SessionHeading>;
}

/** One question, with each different answer that it got. */
export function Groups({ groups, ...about }: GroupsProps & { groups: AnswerGroup[] }) {
  const { form, question } = about;
  return (
    <div id={`question-${question.id}`} class="card rows">
      <Numbered number={numberOf(form, question.id)}>
        <Wording question={question} />
      </Numbered>
      {groups.map((group) => (
        <Group {...about} group={group} />
      ))}
    </div>
  );
}

function Group({ form, question, sessions, group }: GroupsProps & { group: AnswerGroup }) {
  const { answer, mark, session_ids } = group;
  const pupils = session_ids.flatMap((id) => sessions.get(id) ?? []);
  return (
    <div class="stack tight group">
      {question.variants && (
        <p class="muted">
          <Prose text={group.question} /> →{' '}
          <Value of={group.expected_answer ?? ''} type={question.type} />
        </p>
      )}
      <div class="given cluster apart">
        <Value of={answer} type={question.type} />
        <MarkBadge mark={mark} />
      </div>
      <p class="hint pupils">
        <strong>{words().pupils(pupils.length)}: </strong>
        {pupils.map((pupil, at) => (
          <>
            {at > 0 && ', '}
            <a href={`${sessionPath(form.slug, pupil.session_id)}#question-${question.id}`}>
              {nameOf(pupil)}
            </a>
          </>
        ))}
      </p>
      <Grounds of={group} type={question.type} />
      <Remarks mark={mark} />
      <Decision questionId={question.id} sessionId={session_ids[0] ?? 0} mark={mark} isOfGroup />
    </div>
  );
}
