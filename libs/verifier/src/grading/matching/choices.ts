import { optionLabel } from '@quaestio/contracts/internal';
import { different, equivalent, type Finding, isMatch, undecided } from '../finding.js';
import { type Choice, readChoice } from '../reading/option-letters.js';
import { undressed } from '../reading/plain-notation.js';
import type { Setting } from '../setting.js';
import { matchTexts } from './texts.js';

/** With no options given, letters up to H may be labels. */
export const USUAL_OPTION_COUNT = 8;

/** The options that a text picks, by their letters or by what they say. */
export function choiceOf(
  text: string,
  options: readonly string[] | undefined,
  setting: Setting,
): Choice | undefined {
  if (!options) return readChoice(text, USUAL_OPTION_COUNT);
  // An option's own text outranks a label: among blood types, "A" is the option that reads "A".
  const bare = undressed(text);
  const exact = options.indexOf(text);
  const verbatim = exact >= 0 ? exact : options.findIndex((option) => undressed(option) === bare);
  if (verbatim >= 0) return { indexes: [verbatim], isHedged: false };

  const lettered = readChoice(text, options.length) ?? runTogether(bare, options.length);
  if (lettered?.text === undefined && lettered) return lettered;
  const worded = optionSaying(lettered?.text ?? text, options, setting);
  if (!lettered) return worded === undefined ? undefined : { indexes: [worded], isHedged: false };
  if (worded === undefined) {
    const own = lettered.indexes.map((index) => withoutOwnLabel(options[index] ?? '', index));
    const contradicts = own.every(
      (option) => matchTexts(option, lettered.text ?? '', setting)?.verdict === 'different',
    );
    return { ...lettered, isHedged: lettered.isHedged || contradicts };
  }
  return { ...lettered, isHedged: lettered.isHedged || !lettered.indexes.includes(worded) };
}

/** "ACD" for the first, third and fourth options. */
function runTogether(text: string, count: number): Choice | undefined {
  const isAscending = /^(?=..)A?B?C?D?E?F?$/.test(text);
  return isAscending ? readChoice([...text].join(', '), count) : undefined;
}

function optionSaying(
  text: string,
  options: readonly string[],
  setting: Setting,
): number | undefined {
  for (const isStrict of new Set([true, setting.isStrict])) {
    const matches = options.flatMap((option, index) =>
      isMatch(
        matchTexts(withoutOwnLabel(option, index), text, {
          ...setting,
          isStrict,
          demanded: { form: isStrict ? 'worked' : 'any' },
        }),
      )
        ? index
        : [],
    );
    if (matches.length > 0) return matches.length === 1 ? matches[0] : undefined;
  }
  return undefined;
}

export function withoutOwnLabel(option: string, index: number): string {
  return option.replace(new RegExp(`^\\(?${optionLabel(index)}(?:\\) ?|[.:] )(?=\\S)`, 'i'), '');
}

export function matchChoices(key: Choice, given: Choice): Finding {
  const labels = ({ indexes }: Choice) => indexes.map(optionLabel).join(', ');
  const reason = `The key is option ${labels(key)}; the answer is option ${labels(given)}.`;
  if (given.isHedged) return undecided('The answer does not settle on one option.');
  if (key.isHedged && key.indexes.length > 1) {
    return given.indexes.every((index) => key.indexes.includes(index))
      ? equivalent(reason)
      : different(reason);
  }
  return labels(key) === labels(given) ? equivalent(reason) : different(reason);
}
