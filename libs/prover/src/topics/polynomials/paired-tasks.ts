// Two things that one instruction asks of a polynomial or a fraction.

import { type Expr, literal, relation } from '@quaestio/math';
import { askValue, inParts } from '../../core/clause.js';
import { common } from '../../grammar/common-words.js';
import { type Label, pointer } from '../../grammar/labels.js';
import { either, optional, type Parser } from '../../grammar/parser.js';
import { onFormula, request } from '../../grammar/requests.js';
import { maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import type { Instruction } from '../../grammar/slots.js';
import { allOf } from '../../values/terms.js';
import { factored } from '../algebra/factors.js';
import { simplified } from '../algebra/operations.js';
import { w as algebraWords } from '../algebra/words.js';
import { distinctSolutionsOf } from '../equations/operations.js';
import { w as equationWords } from '../equations/words.js';
import { excludedValues } from './excluded-values.js';
import { w } from './words.js';

const rootsOfFormula = (shown: Expr) =>
  distinctSolutionsOf(relation(shown, '=', literal(0)), allOf([]));

const both = (name: Label | undefined, ...tasks: ((shown: Expr) => Expr)[]) =>
  onFormula(name, (shown) => askValue(inParts(...tasks.map((task) => task(shown)))));

export function pairedTasks(): Parser<Instruction> {
  const object = optional(pointer);
  const andGive = phrase(',?', [w.giving, phrase('and', common.find)]);
  const roots = equationWords.roots;
  return either(
    rule([common.factor, 'thoroughly?', object, andGive, ['its', 'the'], roots], (name) =>
      both(name, factored, rootsOfFormula),
    ),
    rule([common.factor, 'and', common.find, 'the', roots, 'of', pointer], (name) =>
      both(name, factored, rootsOfFormula),
    ),
    rule([request, 'the', roots, 'of', pointer, 'and', [common.factor, w.factorIt]], (name) =>
      both(name, rootsOfFormula, factored),
    ),
    rule([request, 'the', roots, 'and', common.factor, pointer], (name) =>
      both(name, rootsOfFormula, factored),
    ),
    rule(
      [
        common.simplify,
        perhaps(algebraWords.eachOne),
        object,
        andGive,
        maybe(['the', 'all']),
        w.excludedValues,
      ],
      (name) => both(name, simplified, excludedValues),
    ),
  );
}
