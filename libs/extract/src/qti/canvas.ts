import { numberAnswer, numberIn, plainNumber, withoutNoise } from '../bank/answers.js';
import { ItemFault, type Response } from '../bank/bank-item.js';
import { gapMark } from '../bank/gaps.js';
import {
  childAt,
  descendantsOf,
  type Element,
  elementsIn,
  fieldOf,
  textIn,
} from '../markup/element.js';
import { htmlOf } from './qti1-material.js';

/** Canvas writes each blank as `[name]`, and gives that name as the text of its response. */
export function withBlanksMarked(
  presentation: Element | undefined,
  asked: readonly Element[],
): string {
  const stem = elementsIn(presentation, 'material').map((one) => htmlOf(one));
  return asked.reduce(
    (text, one, at) => text.replaceAll(`[${fieldOf(one, 'material')}]`, gapMark(at)),
    stem.join(''),
  );
}

/** Canvas lists all that a typed blank accepts as its options. */
export function asTypedBlank({ answers }: Response): Response {
  return { type: 'short', answers: answers.map(({ text }) => ({ text, credit: 100 })) };
}

/** Canvas saves a formula question with sets of values, each with its answer. */
export function instanceOf(
  calculated: Element,
  stem: string,
): { html: string; response: Response } {
  const [values] = descendantsOf(calculated, 'var_set');
  const answer = numberIn(fieldOf(values, 'answer'));
  if (answer === undefined) throw new ItemFault('its data sets have no values');
  const html = elementsIn(values, 'var').reduce((text, variable) => {
    const value = plainNumber(textIn(variable));
    const { name } = variable.attributes;
    return text.replaceAll(`[${name}]`, () => value).replaceAll(`\`${name}\``, () => value);
  }, stem);
  const margin = childAt(calculated, 'answer_tolerance');
  const amount = numberIn(textIn(margin).replace('%', '')) ?? 0;
  const isPercent = /%|percent/i.test(
    textIn(margin) + Object.values(margin?.attributes ?? {}).join(),
  );
  const tolerance = isPercent ? withoutNoise((answer * amount) / 100) : amount;
  return {
    html,
    response: { type: 'short', answers: [numberAnswer(fieldOf(values, 'answer'), 100, tolerance)] },
  };
}
