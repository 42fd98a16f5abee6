import { type InputError, LIMITS, type Practice, type PracticeRequest } from '@quaestio/contracts';
import { Field, Select } from '../../shell/controls.js';
import { Icon } from '../../shell/icons.js';
import { Refused } from '../../shell/library-says.js';
import { Notice } from '../../shell/parts.js';
import { SolvingFrame } from '../../solving/frame.js';
import { QuestionBox } from '../../solving/question-box.js';
import { Sheet } from './sheet.js';
import { words } from './words.js';

interface PracticeProps {
  asked: PracticeRequest;
  result?: Practice | undefined;
  error?: InputError | undefined;
}

const USUAL_COUNT = 10;
const USUAL_OPTIONS = '4';

export function PracticePage({ asked, result, error }: PracticeProps) {
  const say = words();
  const count = asked.count ?? USUAL_COUNT;
  const kinds: [string, string][] = [
    ['', say.open],
    [USUAL_OPTIONS, say.choice],
  ];
  return (
    <SolvingFrame tool="practice">
      <form action="/solve/practice" class="card stack screen-only">
        <Field label={say.question} hint={say.questionHint}>
          <QuestionBox text={asked.question} example={say.example} required />
        </Field>
        <div class="columns">
          <Field label={say.count}>
            <input
              type="number"
              name="count"
              value={count}
              min={1}
              max={LIMITS.practiceQuestions}
            />
          </Field>
          <Field label={say.kind}>
            <Select name="options" options={kinds} chosen={String(asked.options ?? '')} />
          </Field>
        </div>
        <div class="cluster">
          <button class="button primary">{say.make}</button>
          {result && (
            <>
              <button class="button" name="seed" value={result.seed + 1}>
                {say.others}
              </button>
              <button type="button" class="button" data-prints>
                <Icon name="print" />
                {say.print}
              </button>
            </>
          )}
        </div>
        <Refused
          error={error}
          said={new Map(Object.entries(say.refusals)).get(error?.field ?? '')}
        />
        {result && result.questions.length < count && (
          <Notice tone="doubt">{say.only(result.questions.length, count)}</Notice>
        )}
      </form>
      {result && <Sheet practice={result} />}
    </SolvingFrame>
  );
}
