import { numberAnswer, numberIn, rangeAnswers } from '../bank/answers.js';
import type { BankAnswer } from '../bank/bank-item.js';
import { childAt, descendantsOf, type Element, elementsIn, textIn } from '../markup/element.js';

const TESTS = ['varequal', 'varsubstring', 'vargte', 'vargt', 'varlte', 'varlt'];

/** What QTI 1.2's conditions give for one of an item's responses. */
export class Scoring {
  private readonly conditions: Element[];

  /** Tools are careless with the name of an item's only response, so it has none here. */
  constructor(
    item: Element,
    private readonly response: string | undefined,
  ) {
    this.conditions = descendantsOf(item, 'respcondition').filter((condition) =>
      descendantsOf(condition, ...TESTS).some((test) => this.isOwn(test)),
    );
  }

  /** The score for choosing this option alone. */
  scoreOf(option: string): number {
    let score = 0;
    for (const condition of this.conditions) {
      if (!this.holds(childAt(condition, 'conditionvar'), option)) continue;
      score = scoreAfter(condition, score);
      if (!/^yes$/i.test(condition.attributes.continue ?? '') && score !== 0) break;
    }
    return score;
  }

  /** The typed answers that score, each with its score as its credit. */
  typedAnswers(isNumber: boolean): BankAnswer[] {
    return this.conditions.flatMap((condition) => {
      const credit = scoreAfter(condition, 0);
      const tests = this.ownTests(childAt(condition, 'conditionvar'));
      const valuesOf = (name: RegExp) =>
        tests.filter((test) => name.test(test.name)).map((test) => textIn(test).trim());
      const equals = valuesOf(/equal/);
      const [lows, highs] = [valuesOf(/^vargt/).map(numberIn), valuesOf(/^varlt/).map(numberIn)];
      const ranges = lows.flatMap((low, at) => {
        const high = highs[at];
        if (low === undefined || high === undefined) return [];
        return rangeAnswers(low, high, credit, equals.shift());
      });
      const pattern = (text: string) => `*${text.replaceAll('*', '\\*')}*`;
      return [
        ...ranges,
        ...equals.map((text) => (isNumber ? numberAnswer(text, credit) : { text, credit })),
        ...valuesOf(/substring/).map((text) => ({
          text: pattern(text),
          credit,
          hasWildcards: true,
        })),
      ];
    });
  }

  private ownTests(test: Element | undefined): Element[] {
    return elementsIn(test).flatMap((one) => {
      if (one.name === 'and' || one.name === 'or') return this.ownTests(one);
      return TESTS.includes(one.name) && this.isOwn(one) ? [one] : [];
    });
  }

  /** A test of another response neither holds nor fails. */
  private holds(test: Element | undefined, option: string): boolean | undefined {
    if (!test) return false;
    if (TESTS.includes(test.name) && !this.isOwn(test)) return undefined;
    if (test.name === 'varequal') return textIn(test).trim() === option;
    const results = elementsIn(test).flatMap((one) => this.holds(one, option) ?? []);
    if (test.name === 'not') return results.length === 0 ? undefined : !results[0];
    if (test.name === 'or') return results.includes(true);
    return ['and', 'conditionvar'].includes(test.name) && !results.includes(false);
  }

  private isOwn({ attributes }: Element): boolean {
    return this.response === undefined || attributes.respident === this.response;
  }
}

/** Blackboard writes full marks as `SCORE.max`. */
function scoreAfter(condition: Element, before: number): number {
  return elementsIn(condition, 'setvar').reduce((score, change) => {
    const amount = /\.max/i.test(textIn(change)) ? 100 : (numberIn(textIn(change)) ?? 0);
    const action = change.attributes.action?.toLowerCase() ?? 'set';
    if (action === 'add') return score + amount;
    return action === 'subtract' ? score - amount : amount;
  }, before);
}
