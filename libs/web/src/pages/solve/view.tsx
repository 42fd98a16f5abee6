import type { InputError } from '@quaestio/contracts';
import { FormulaButton, FormulaWriter } from '../../maths/formula-writer.js';
import { Prose } from '../../maths/maths.js';
import { Options } from '../../maths/options.js';
import { Field, FileDrop } from '../../shell/controls.js';
import { Refused, Warnings } from '../../shell/library-says.js';
import { Notice } from '../../shell/parts.js';
import { shellWords } from '../../shell/words.js';
import { SolvingFrame } from '../../solving/frame.js';
import { Grounds, Result, type Solved, StatusBadge } from './answer.js';
import { words } from './words.js';

export interface Outcome {
  solved: Solved[];
  warnings: string[];
}

interface SolveProps {
  typed: string;
  result?: Outcome | undefined;
  error?: InputError | undefined;
}

export function SolvePage({ typed, result, error }: SolveProps) {
  const say = words();
  return (
    <SolvingFrame tool="solve">
      <QuestionForm typed={typed} />
      {!result && <Examples />}
      <Refused error={error} said={typed === '' ? shellWords().unreadable : undefined} />
      {result && <Answers outcome={result} isTyped={typed !== ''} />}
      <form method="post" action="/solve/file" enctype="multipart/form-data">
        <FileDrop hint={say.fileHint} />
      </form>
      <FormulaWriter />
    </SolvingFrame>
  );
}

function QuestionForm({ typed }: { typed: string }) {
  const say = words();
  return (
    <form method="post" action="/solve" class="card stack">
      <div class="with-formulas">
        <Field label={say.question} hint={say.questionHint}>
          <textarea
            data-prose
            name="question"
            rows={3}
            required
            autocapitalize="off"
            spellcheck={false}
          >
            {typed}
          </textarea>
        </Field>
        <FormulaButton />
      </div>
      <output class="preview" aria-label={say.preview} aria-live="off" />
      <div class="cluster">
        <button class="button primary">{say.solve}</button>
      </div>
    </form>
  );
}

function Examples() {
  const say = words();
  return (
    <form method="post" action="/solve" class="cluster">
      <span class="hint">{say.tryOne}</span>
      {say.examples.map((example) => (
        <button class="button small" name="question" value={example}>
          {example}
        </button>
      ))}
    </form>
  );
}

function Answers({
  outcome: { solved, warnings },
  isTyped,
}: {
  outcome: Outcome;
  isTyped: boolean;
}) {
  const say = words();
  const [first, second] = solved;
  return (
    <>
      {!first && <Notice tone="bad">{say.noQuestions}</Notice>}
      <Warnings title={say.doubts} of={warnings} />
      {first && (isTyped && !second ? <OneAnswer {...first} /> : <Exam solved={solved} />)}
    </>
  );
}

function OneAnswer(solved: Solved) {
  return (
    <section class="card answer">
      <header class="stack tight">
        <div class="cluster apart">
          <h2>{words().answer}</h2>
          <StatusBadge status={solved.answer.status} />
        </div>
        <Result answer={solved.answer} />
      </header>
      <Grounds {...solved} />
    </section>
  );
}

function Exam({ solved }: { solved: Solved[] }) {
  const proved = solved.filter(({ answer }) => answer.status === 'verified');
  return (
    <section class="stack">
      <h2>{words().tally(proved.length, solved.length)}</h2>
      <ol class="card rows">
        {solved.map(({ question, answer }, index) => (
          <li class="beside">
            <span class="disc">{index + 1}</span>
            <div class="stack tight">
              <Prose text={question.question} />
              <Options of={question.options} right={[answer.option_index]} />
              <details open={solved.length === 1}>
                <summary>
                  <StatusBadge status={answer.status} /> <Result answer={answer} />
                </summary>
                <Grounds question={question} answer={answer} />
              </details>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
