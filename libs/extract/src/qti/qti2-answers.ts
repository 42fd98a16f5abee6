import { numberAnswer, numberIn, rangeAnswers } from '../bank/answers.js';
import type { BankAnswer } from '../bank/bank-item.js';
import {
  childAt,
  descendantsOf,
  type Element,
  elementsIn,
  fieldOf,
  textIn,
} from '../markup/element.js';
import { inPercent } from './credits.js';

/** What QTI 2 declares of one response. */
export class Declaration {
  private readonly element: Element | undefined;

  constructor(
    private readonly item: Element,
    private readonly identifier: string | undefined,
  ) {
    this.element = elementsIn(item, 'responseDeclaration').find(
      ({ attributes }) => attributes.identifier === identifier,
    );
  }

  get takesSeveral(): boolean {
    return (this.element?.attributes.cardinality ?? 'single') !== 'single';
  }

  /** The correct values, then those that its mapping gives marks to. */
  values(): BankAnswer[] {
    const mapped = inPercent(
      descendantsOf(this.element, 'mapEntry').map(({ attributes }) => ({
        text: attributes.mapKey ?? '',
        credit: numberIn(attributes.mappedValue) ?? 0,
      })),
    );
    const correct = elementsIn(childAt(this.element, 'correctResponse'), 'value').map((value) =>
      textIn(value).trim(),
    );
    return [
      ...correct.map((text) => ({ text, credit: 100 })),
      ...mapped.filter(({ text }) => !correct.includes(text)),
    ];
  }

  typedAnswers(): BankAnswer[] {
    if (!/^(?:float|integer)$/.test(this.element?.attributes.baseType ?? '')) return this.values();
    const comparison = descendantsOf(this.item, 'equal').find(
      (equal) => childAt(equal, 'variable')?.attributes.identifier === this.identifier,
    );
    const [first, ...others] = this.values();
    const key = first?.text ?? fieldOf(comparison, 'baseValue');
    const rest = others.map(({ text, credit }) => numberAnswer(text, credit));
    return key === '' ? [] : [...withinTolerance(key, comparison), ...rest];
  }
}

/** A tolerance has a lower and an upper side, and a relative one is in percent. */
function withinTolerance(key: string, comparison: Element | undefined): BankAnswer[] {
  const { toleranceMode = 'exact', tolerance = '' } = comparison?.attributes ?? {};
  const [below, above = below] = tolerance.trim().split(/\s+/).map(numberIn);
  const value = numberIn(key);
  if (
    toleranceMode === 'exact' ||
    value === undefined ||
    below === undefined ||
    above === undefined
  ) {
    return [numberAnswer(key, 100)];
  }
  const unit = toleranceMode === 'relative' ? Math.abs(value) / 100 : 1;
  return rangeAnswers(value - below * unit, value + above * unit, 100, key);
}
