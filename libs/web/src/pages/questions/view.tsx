import type { Form, FormQuestion, KeyProof } from '@quaestio/contracts';
import { FormFrame } from '../../forms/frame.js';
import { formPath, numberOf } from '../../forms/paths.js';
import { ProofBadge } from '../../forms/proof.js';
import { Numbered, Wording } from '../../forms/question.js';
import { formWords } from '../../forms/words.js';
import { Prose } from '../../maths/maths.js';
import { Action } from '../../shell/controls.js';
import { Icon } from '../../shell/icons.js';
import { Badge } from '../../shell/parts.js';
import { Correction } from './correction.js';
import { words } from './words.js';

export function QuestionsPage({ form, proofs }: { form: Form; proofs: (KeyProof | undefined)[] }) {
  const say = words();
  const locked = form.is_quiz ? say.locked : say.lockedSurvey;
  return (
    <FormFrame form={form} tab="questions">
      <div class="cluster apart">
        <p class="hint">{form.editable ? say.editable : locked}</p>
        {form.editable && (
          <Action to={formPath(form.slug, 'edit')} class="button">
            <Icon name="edit" />
            {say.edit}
          </Action>
        )}
      </div>
      {form.description && <Prose text={form.description} />}
      <ol class="card rows">
        {form.questions.map((question, at) => (
          <li id={`question-${question.id}`}>
            <Numbered number={at + 1}>
              <Wording question={question} />
              <Facts form={form} question={question} proof={proofs[at]} />
              {!form.editable && form.is_quiz && <Correction form={form} question={question} />}
            </Numbered>
          </li>
        ))}
      </ol>
    </FormFrame>
  );
}

function Facts(props: { form: Form; question: FormQuestion; proof: KeyProof | undefined }) {
  const { form, question, proof } = props;
  const { type, points, required, variants, depends_on, annulled } = question;
  const say = { ...formWords(), ...words() };
  const facts = [
    say.types[type],
    points !== undefined && say.points(points),
    !required && say.optional,
    variants && say.variants,
    depends_on && say.dependsOn(numberOf(form, depends_on.question_id)),
  ];
  const isKeyed = question.expected_answer !== undefined;
  return (
    <p class="cluster">
      <span class="hint">{facts.filter(Boolean).join(' · ')}</span>
      {annulled && <Badge tone="doubt">{say.results.annulled}</Badge>}
      {proof && (isKeyed || proof.status !== 'unproved') && (
        <ProofBadge proof={proof} type={type} />
      )}
    </p>
  );
}
