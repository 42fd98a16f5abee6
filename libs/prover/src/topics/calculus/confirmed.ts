import type { Context } from '../../core/context.js';
import type { Check } from '../../steps/step.js';
import type { Worded } from '../../words/word.js';

/** The check of a result whose parts were each confirmed, in this way, as they were found. */
export const confirmedOnTheWay =
  (way: Worded) =>
  <Result>(...[, , { working }]: [unknown, Result, Context]): Check =>
    working.checks.has(way) && way;
