import type { NewFormQuestion } from '@quaestio/contracts';
import type { PropsWithChildren } from 'hono/jsx';
import { Prose } from '../maths/maths.js';
import { Options } from '../maths/options.js';
import { Value } from './value.js';
import { formWords } from './words.js';

/** A question's number beside whatever is said of it. */
export function Numbered({ number, children }: PropsWithChildren<{ number: number }>) {
  return (
    <div class="beside">
      <span class="disc info">{number}</span>
      <div class="stack tight">{children}</div>
    </div>
  );
}

/** A question with its key, for its owner. */
export function Wording({ question }: { question: NewFormQuestion }) {
  const { type, options, expected_answer: key } = question;
  const right = [key].flat().map((text) => options?.indexOf(String(text)) ?? -1);
  return (
    <>
      <Prose text={question.question} />
      <Options of={options} right={right} />
      {key != null && !options && (
        <p>
          <span class="hint">{formWords().key} </span>
          <mark>
            <Value of={key} type={type ?? undefined} />
          </mark>
        </p>
      )}
    </>
  );
}
