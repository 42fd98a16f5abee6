import type { Form, FormQuestion, SessionSummary } from '@quaestio/contracts';
import { FORM_LIMITS } from '@quaestio/contracts/internal';
import { FormFrame } from '../../forms/frame.js';
import { formPath } from '../../forms/paths.js';
import { Numbered } from '../../forms/question.js';
import { Value } from '../../forms/value.js';
import { Prose } from '../../maths/maths.js';
import { number, numeral, percent } from '../../shell/format.js';
import { Empty } from '../../shell/parts.js';
import { type Tally, tallyOf } from './tally.js';
import { words } from './words.js';

/** So that only open answers are ever left out. */
const MOST_SHOWN = FORM_LIMITS.options;
const PLACES = 2;

export function SummaryPage({ form, answers }: { form: Form; answers: SessionSummary['answers'] }) {
  const say = words();
  return (
    <FormFrame form={form} tab="summary">
      {answers.length === 0 ? (
        <Empty title={say.none}>
          <p>{say.noneAdvice}</p>
        </Empty>
      ) : (
        <ol class="card rows">
          {form.questions.map((question, at) => (
            <li>
              <Numbered number={at + 1}>
                <Prose text={question.question} />
                <Answers form={form} question={question} tally={tallyOf(question, answers)} />
              </Numbered>
            </li>
          ))}
        </ol>
      )}
    </FormFrame>
  );
}

function Answers({ form, question, tally }: { form: Form; question: FormQuestion; tally: Tally }) {
  const say = words();
  const { answered, counts, numbers } = tally;
  const shown = question.type === 'file' || answered === 0 ? [] : counts.slice(0, MOST_SHOWN);
  const facts = [
    say.answers(answered),
    numbers && say.mean(numeral(numbers.mean, PLACES)),
    numbers && say.range(numeral(numbers.least, PLACES), numeral(numbers.most, PLACES)),
  ];
  return (
    <>
      <p class="hint">{facts.filter(Boolean).join(' · ')}</p>
      <ul class="tally">
        {shown.map(([value, count]) => (
          <li>
            <Value of={value} type={question.type} />
            <progress value={count} max={answered} aria-hidden="true" />
            <span class="hint">
              {number(count)} ({percent(count / answered)})
            </span>
          </li>
        ))}
      </ul>
      {answered > 0 && shown.length < counts.length && (
        <p>
          <a href={formPath(form.slug, 'results')}>{say.seeAll}</a>
        </p>
      )}
    </>
  );
}
