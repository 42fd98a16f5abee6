import type { Evidence } from '@quaestio/contracts';
import type { ProvedSetup } from './prove-setup.js';
import type { Story } from './story.js';

export const SETUP_EXAMPLE = 'a + b = 36; a = 2b; find b';

const LISTED_NUMBERS = 12;

/** Where the set-up's numbers and the story's part ways. With none, they are the same. */
export function numberWarnings({ strays }: ProvedSetup): string[] {
  if (!strays)
    return ["The story's numbers could not all be read, so none was compared with the set-up."];
  const { unused, invented } = strays;
  return [
    unused.length > 0 &&
      `The set-up leaves numbers of the story unused: ${listed(unused)}. Check that they have no bearing.`,
    invented.length > 0 &&
      `The set-up has numbers that the story does not give: ${listed(invented)}. Check that they are not invented.`,
  ].filter((warning) => warning !== false);
}

/** The proof of the set-up, with the line between what was proved and what was not. */
export function setupEvidence(proved: ProvedSetup, author: string, story: Story): Evidence {
  const { setup, value, evidence, choice } = proved;
  const warnings = numberWarnings(proved);
  return {
    ...evidence,
    reading: [`Set-up by ${author}: ${setup}`, ...evidence.reading],
    checks: [
      `Proved: the set-up gives ${value}.`,
      ...evidence.checks,
      ...(choice?.ok ? [choice.check] : []),
      ...(warnings.length > 0 ? warnings : ['The set-up and the story have the same numbers.']),
      'Taken on trust: that the set-up says what the story says, and asks what it asks, in the same units.',
      ...(story.hasAttachments ? ['The attachments were not compared with the set-up.'] : []),
    ],
  };
}

function listed(numbers: readonly string[]): string {
  const shown = numbers.slice(0, LISTED_NUMBERS).map((number) => `"${number}"`);
  const rest = numbers.length - shown.length;
  return `${shown.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
}
