import type { AcceptedAnswer, Key } from '@quaestio/contracts';
import type { BankAnswer, Response } from './bank-item.js';

/** The key of the answers that earn most. The first without wildcards is the one that is shown. */
export function keyOf({ type, answers }: Response): { key: Key; notes: string[] } {
  const credited = answers.filter(({ credit }) => credit > 0);
  const best = Math.max(...credited.map(({ credit }) => credit));
  const right = credited.filter(({ credit }) => credit === best);
  const main = right.find(({ hasWildcards }) => !hasWildcards) ?? right.find(shownText);
  const isKeyed = main !== undefined && (type === 'choice' || main.text !== '');
  if (!isKeyed) return { key: {}, notes: type === 'essay' ? [] : ['It has no key.'] };

  const others = right.filter((one) => one.text !== '' && (one !== main || one.hasWildcards));
  const key: Key = {
    expected_answer: shownText(main),
    ...(type === 'choice' && { expected_option_index: answers.indexOf(main) }),
    ...(main.tolerance && { absolute_tolerance: main.tolerance }),
    ...(others.length > 0 && { accepted_answers: others.map(accepted) }),
  };
  const isPartial = credited.length > right.length;
  return { key, notes: isPartial ? ['Answers that earn part of its marks count as wrong.'] : [] };
}

/** A star between two terms is as likely to be a product as a wildcard, so it stays. */
function shownText({ text, hasWildcards }: BankAnswer): string {
  if (!hasWildcards) return text;
  return text.replace(/^[* ]+|(?<![\\* ])[* ]+$/g, '').replaceAll('\\*', '*');
}

function accepted({ text, tolerance, hasWildcards }: BankAnswer): string | AcceptedAnswer {
  if (hasWildcards) return { answer: text, wildcards: true };
  return tolerance ? { answer: text, absolute_tolerance: tolerance } : text;
}
