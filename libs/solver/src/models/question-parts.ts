import type { Problem, UntrustedPart } from '@quaestio/contracts';
import { optionLabel } from '@quaestio/contracts/internal';

/** The words of a question: what is translated, and what a model is shown. */
export type Wording = Pick<Problem, 'question' | 'options' | 'context'>;

export function textPart(label: string, text: string | null | undefined): UntrustedPart[] {
  return text?.trim() ? [{ type: 'text', label, text }] : [];
}

function labelled(options: readonly string[]): string[] {
  return options.map((option, index) => `${optionLabel(index)}) ${option}`);
}

/** Supporting material first, the question last: models answer best what they read last. */
export function questionParts(
  wording: Wording,
  support: readonly UntrustedPart[],
): UntrustedPart[] {
  return [
    ...support,
    ...textPart('context', wording.context),
    ...textPart('question', wording.question),
    ...textPart('options', labelled(wording.options ?? []).join('\n')),
  ];
}
