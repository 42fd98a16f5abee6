import { descendantsOf, type Element, fieldOf } from '../markup/element.js';
import { numberText } from '../table/number-text.js';
import { numberAnswer, numberIn, plainNumber, rangeAnswers, withoutNoise } from './answers.js';
import { type BankAnswer, ItemFault } from './bank-item.js';
import { calculate, round } from './calculation.js';

const EMBEDDED_FORMULA = /\{=((?:[^{}]|\{[^{}]+\}){0,2000})\}/g;
const [NOMINAL, GEOMETRIC] = ['2', '3'];
const SIGNIFICANT_FIGURES = '2';

/** One of Moodle's calculated questions, with the first values of its data sets. */
export class Instance {
  private readonly values = new Map<string, string>();

  constructor(question: Element) {
    for (const definition of descendantsOf(question, 'dataset_definition')) {
      const items = descendantsOf(definition, 'dataset_item');
      const first = items.find((item) => fieldOf(item, 'number') === '1') ?? items[0];
      const value = fieldOf(first, 'value');
      if (numberIn(value) === undefined) throw new ItemFault('its data sets have no values');
      this.values.set(fieldOf(definition, 'name'), value.replace(',', '.'));
    }
    if (this.values.size === 0) throw new ItemFault('its data sets are not in the file');
  }

  /** A text with its `{a}` and `{={a}+{b}}` filled in. An option says how its numbers are rounded. */
  filled(text: string, option?: Element): string {
    return text
      .replace(EMBEDDED_FORMULA, (_whole, formula: string) => {
        const plain = formula
          .replace(/&nbsp;/g, ' ')
          .replace(/&lt;/g, '<')
          .replace(/&gt;/g, '>');
        return formatted(calculate(plain, this.values), option);
      })
      .replace(/\{([^{}]+)\}/g, (whole, name: string) => {
        const value = this.values.get(name);
        return value === undefined ? whole : plainNumber(value);
      });
  }

  /** A tolerance is relative unless it is said to be nominal or geometric. */
  answers(answer: Element, formula: string, credit: number): BankAnswer[] {
    if (formula.trim() === '*') return [numberAnswer(formula, credit)];
    const value = calculate(formula, this.values);
    const key = String(value);
    const tolerance = Math.abs(numberIn(fieldOf(answer, 'tolerance')) ?? 0);
    const type = fieldOf(answer, 'tolerancetype');
    if (type === GEOMETRIC) {
      return rangeAnswers(value / (1 + tolerance), value * (1 + tolerance), credit, key);
    }
    return [
      numberAnswer(key, credit, type === NOMINAL ? tolerance : withoutNoise(value * tolerance)),
    ];
  }
}

function formatted(value: number, option: Element | undefined): string {
  const length = numberIn(fieldOf(option, 'correctanswerlength'));
  if (length === undefined || length < 0 || length > 20) return numberText(value);
  if (fieldOf(option, 'correctanswerformat') === SIGNIFICANT_FIGURES) {
    const magnitude = Math.floor(Math.log10(Math.abs(value) || 1));
    return numberText(withoutNoise(round(value, length - 1 - magnitude)));
  }
  return plainNumber(round(value, length).toFixed(length));
}
