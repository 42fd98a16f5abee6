import type { CheckedLine, InputError, WorkingCheck } from '@quaestio/contracts';
import { Notation } from '../../maths/maths.js';
import { Field } from '../../shell/controls.js';
import { Icon, type IconName } from '../../shell/icons.js';
import { Refused } from '../../shell/library-says.js';
import { Notice, type Tone } from '../../shell/parts.js';
import { SolvingFrame } from '../../solving/frame.js';
import { QuestionBox } from '../../solving/question-box.js';
import { words } from './words.js';

interface WorkingProps {
  question: string;
  lines: string;
  result?: WorkingCheck | undefined;
  error?: InputError | undefined;
}

const LOOKS: Record<CheckedLine['status'] | 'carried', [Tone, IconName]> = {
  follows: ['good', 'check'],
  carried: ['neutral', 'dash'],
  wrong: ['bad', 'cross'],
  unread: ['doubt', 'question'],
};

export function WorkingPage({ question, lines, result, error }: WorkingProps) {
  const say = words();
  return (
    <SolvingFrame tool="working">
      <form method="post" action="/solve/working#checked" class="card stack">
        <Field label={say.question}>
          <QuestionBox text={question} example={say.example} />
        </Field>
        <Field label={say.lines} hint={say.linesHint}>
          <textarea
            name="lines"
            rows={5}
            required
            autocapitalize="off"
            spellcheck={false}
            placeholder={'2(x + 3) = 14\n2x + 6 = 14\nx = 4'}
          >
            {lines}
          </textarea>
        </Field>
        <div class="cluster">
          <button class="button primary">{say.check}</button>
        </div>
      </form>
      <Refused error={error} />
      {result && (
        <section id="checked" class="stack">
          <Verdict check={result} />
          <ol class="card rows">
            {result.lines.map((line) => (
              <Line line={line} firstSlip={result.first_error} />
            ))}
          </ol>
          {result.warnings.map((warning) => (
            <Notice tone="doubt">{warning}</Notice>
          ))}
        </section>
      )}
    </SolvingFrame>
  );
}

function Verdict({ check }: { check: WorkingCheck }) {
  const [tone, said] = verdictOf(check);
  return (
    <Notice tone={tone}>
      <strong>{said}</strong>
      {check.hint && <p>{check.hint}</p>}
    </Notice>
  );
}

function verdictOf({ verdict, first_error, finished }: WorkingCheck): [Tone, string] {
  const say = words();
  if (first_error !== null) return ['bad', say.incorrect(first_error)];
  if (verdict !== 'correct') return ['doubt', say.undecided];
  return finished === false ? ['info', say.unfinished] : ['good', say.correct];
}

function Line({ line, firstSlip }: { line: CheckedLine; firstSlip: number | null }) {
  const say = words();
  const isFirstSlip = line.line === firstSlip;
  const isCarried = line.status === 'follows' && line.line > (firstSlip ?? Infinity);
  const status = isCarried ? 'carried' : line.status;
  const [tone, icon] = LOOKS[status];
  return (
    <li class={`line ${tone} ${isFirstSlip ? 'first-slip' : ''}`}>
      <span class="hint">{line.line}</span>
      <div>
        <Notation text={line.text} />
        {line.status !== 'follows' && <p class="reason">{line.reason}</p>}
        {isCarried && <p class="reason">{say.carried}</p>}
      </div>
      <span class="disc" role="img" aria-label={say.status[status]}>
        <Icon name={icon} />
      </span>
    </li>
  );
}
