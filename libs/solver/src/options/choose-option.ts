import { optionLabel } from '@quaestio/contracts/internal';
import { gradeAnswer } from '@quaestio/verifier';

export type Choice = { ok: true; index: number; text: string } | { ok: false; fault: string };

interface Pick {
  answer: string;
  option_index?: number | null;
}

const QUOTED_CHARS = 80;

/** The one option that an answer and its index both name, or why there is none. */
export function chooseOption(question: string, options: string[], pick: Pick): Choice {
  const named = optionsNamedBy(pick.answer.trim(), question, options);
  const index = pick.option_index ?? named[0];
  const quoted = JSON.stringify(pick.answer.slice(0, QUOTED_CHARS));
  if (index === undefined) return { ok: false, fault: `${quoted} is not one of the options.` };

  const text = options[index];
  if (text === undefined) {
    const fault = `option_index ${index} is out of range: it goes from 0 to ${options.length - 1}.`;
    return { ok: false, fault };
  }
  if (pick.option_index == null && named.length > 1) {
    return { ok: false, fault: `${quoted} fits options ${named.map(optionLabel).join(' and ')}.` };
  }
  if (named.includes(index)) return { ok: true, index, text };
  const fault = `${quoted} does not agree with option_index ${index} (option ${optionLabel(index)}).`;
  return { ok: false, fault };
}

function optionsNamedBy(answer: string, question: string, options: string[]): number[] {
  // An option's own text outranks a label: among blood types, "A" is the option that reads "A".
  const verbatim = options.findIndex((option) => option.trim() === answer);
  if (verbatim >= 0) return [verbatim];
  const labelled = options.findIndex((_, index) => optionLabel(index) === answer);
  if (labelled >= 0 && labelled < 26) return [labelled];
  return options.flatMap((expected_answer, index) => {
    const { verdict } = gradeAnswer({
      expected_answer,
      proposed_answer: answer,
      question,
      options,
      form: 'any',
    });
    return verdict === 'equivalent' ? [index] : [];
  });
}
