import type { AnswerGroup, Correction, Form, SessionHeading } from '@quaestio/contracts';
import { FormFrame } from '../../forms/frame.js';
import { numberOf } from '../../forms/paths.js';
import { Select } from '../../shell/controls.js';
import { Empty } from '../../shell/parts.js';
import { Groups } from './groups.js';
import { History } from './history.js';
import { words } from './words.js';

interface ReviewProps {
  form: Form;
  /** The question whose answers are all shown. Without one, the undecided of every question are. */
  questionId: number | undefined;
  /** The questions that are marked, which alone can be reviewed. */
  markedIds: number[];
  groups: AnswerGroup[];
  sessions: SessionHeading[];
  corrections: Correction[];
}

export function ReviewPage(props: ReviewProps) {
  const { form, questionId, markedIds, groups, sessions, corrections } = props;
  const say = words();
  const byId = new Map(sessions.map((session) => [session.session_id, session]));
  const choices = markedIds.map((id): [string, string] => [
    String(id),
    say.allOf(numberOf(form, id)),
  ]);
  return (
    <FormFrame form={form} tab="review">
      <div class="cluster apart">
        <p class="hint">{say.lead}</p>
        <form class="joined">
          <Select
            name="question"
            options={[['', say.undecided], ...choices]}
            chosen={String(questionId ?? '')}
            aria-label={say.show}
          />
          <button class="button">{say.show}</button>
        </form>
      </div>
      {groups.length === 0 && questionId !== undefined && <Empty title={say.noAnswers} />}
      {groups.length === 0 && questionId === undefined && (
        <Empty title={say.none}>
          <p>{say.noneAdvice}</p>
        </Empty>
      )}
      {form.questions.map((question) => {
        const own = groups.filter(({ question_id }) => question_id === question.id);
        return (
          own.length > 0 && <Groups form={form} question={question} sessions={byId} groups={own} />
        );
      })}
      <History form={form} corrections={corrections} />
    </FormFrame>
  );
}
