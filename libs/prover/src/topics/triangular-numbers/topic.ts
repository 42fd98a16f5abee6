import { literal } from '@quaestio/math';
import { ordinal } from '../../grammar/numbers.js';
import { rule } from '../../grammar/rule.js';
import { slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { triangularNumber } from './operations.js';
import { w } from './words.js';

const grammar = () => [
  slots.noun.add(rule([ordinal, w.triangularNumber], (rows) => triangularNumber(literal(rows)))),
];

export const triangularNumbersTopic: Topic = { words: w, grammar };
