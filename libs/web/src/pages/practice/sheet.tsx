import type { Practice, PracticeQuestion } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';
import { Notation, Prose } from '../../maths/maths.js';
import { Options } from '../../maths/options.js';
import { words } from './words.js';

export function Sheet({ practice: { questions, language } }: { practice: Practice }) {
  const say = words();
  return (
    <>
      <section class="card sheet stack loose">
        <h2>{say.sheet}</h2>
        <p class="blanks hint">
          <span>{say.name}</span>
          <span>{say.date}</span>
        </p>
        <ol class="numbered" lang={language}>
          {questions.map(({ question, options }) => (
            <li>
              <Prose text={question} />
              <Options of={options} />
            </li>
          ))}
        </ol>
      </section>
      <details class="card key">
        <summary>
          <strong>{say.key}</strong>
        </summary>
        <p class="hint screen-only">{say.keyHint}</p>
        <ol class="numbered" lang={language}>
          {questions.map((question) => (
            <Solution question={question} />
          ))}
        </ol>
      </details>
    </>
  );
}

function Solution({ question }: { question: PracticeQuestion }) {
  const { expected_option_index: index, printed_answer, steps } = question;
  return (
    <li>
      {index !== undefined && `${optionLabel(index)}) `}
      <Notation text={printed_answer} />
      <p class="hint steps">{steps.join('\n')}</p>
    </li>
  );
}
