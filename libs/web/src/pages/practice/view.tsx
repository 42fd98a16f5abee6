import { type InputError, LIMITS, type Practice, type PracticeRequest } from '@quaestio/contracts';
import { Field, Select } from '../../shell/controls.js';
import { Refused } from '../../shell/failure.js';
import { Icon } from '../../shell/icons.js';
import { Warnings } from '../../shell/parts.js';
import { SolvingFrame } from '../../solving/frame.js';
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
  const kinds: [string, string][] = [
    ['', say.open],
    [USUAL_OPTIONS, say.choice],
  ];
  return (
    <SolvingFrame tool="practice">
      <form action="/solve/practice" class="card stack screen-only">
        <Field label={say.question} hint={say.questionHint}>
          <input name="question" value={asked.question} placeholder={say.example} required />
        </Field>
        <div class="columns">
          <Field label={say.count}>
            <input
              type="number"
              name="count"
              value={asked.count ?? USUAL_COUNT}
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
        <Refused error={error} />
        <Warnings of={result?.warnings ?? []} />
      </form>
      {result && <Sheet practice={result} />}
    </SolvingFrame>
  );
}
