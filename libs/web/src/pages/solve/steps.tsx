import type { DerivationStep } from '@quaestio/contracts';
import { Latex } from '../../maths/maths.js';
import { Icon } from '../../shell/icons.js';
import { words } from './words.js';

/** All the steps are sent, and the page's script unfolds them one at a time. */
export function Steps({ derivation }: { derivation: DerivationStep[] }) {
  const say = words();
  const [only, second] = derivation;
  // One step that holds all the others only says the question and the answer again.
  const steps = only?.substeps.length && !second ? only.substeps : derivation;
  if (steps.length === 0) return null;
  return (
    <div class="stack" data-steps>
      <h3>{say.steps}</h3>
      <StepList steps={steps} />
      <div class="cluster" data-controls hidden>
        <button type="button" class="button small" data-next>
          <Icon name="down" />
          {say.nextStep}
        </button>
        <button type="button" class="button small quiet" data-all>
          {say.allSteps}
        </button>
      </div>
    </div>
  );
}

function StepList({ steps }: { steps: DerivationStep[] }) {
  return (
    <ol class="steps plain stack">
      {steps.map((step, index) => (
        <li class="beside" tabindex={-1}>
          <span class="disc info">{index + 1}</span>
          <Step step={step} goesOn={steps[index - 1]?.after === step.before} />
        </li>
      ))}
    </ol>
  );
}

function Step({ step, goesOn }: { step: DerivationStep; goesOn: boolean }) {
  const { title, before, after, before_latex, after_latex, substeps } = step;
  return (
    <div class="stack tight">
      <p class="step-title">{title}</p>
      <p class="step-line">
        {!goesOn && <Latex latex={before_latex ?? before} />}
        <Icon name="right" />
        <Latex latex={after_latex ?? after} />
      </p>
      {substeps.length > 0 && (
        <details>
          <summary class="hint">{words().how}</summary>
          <StepList steps={substeps} />
        </details>
      )}
    </div>
  );
}
