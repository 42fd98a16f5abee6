// One request for several things: "the mean and the median of 2, 3, 7", "f(2) and f(5)".

import { enclose, type Expr } from '@quaestio/math';
import { askValue, type Clause, inParts } from '../core/clause.js';
import { pointer } from './labels.js';
import { anyCollection, asCollection, listName, namesEach } from './lists.js';
import { definedFormula, formula, stop } from './notation.js';
import { either, optional, type Parser, shared } from './parser.js';
import { onFormula, request } from './requests.js';
import { itself, repeated, rule } from './rule.js';
import { type Instruction, type NamedFunction, type Offer, slots } from './slots.js';

/** "the mean, median and mode". */
function listOf<Item>(item: Parser<Item>): Parser<Item[]> {
  const named = rule(['the?', item], itself);
  return rule([repeated(named, ','), ',?', 'and', named], (first, last) => [...first, last]);
}

function eachOf(functions: NamedFunction[], operand: Expr): Clause[] | undefined {
  const parts = functions.map((named) => named.of(operand));
  return parts.every((part) => part !== undefined) ? askValue(inParts(...parts)) : undefined;
}

const ofOneThing = shared(() => listOf(either(slots.closeFunction, slots.wideFunction)));
const ofCollection = shared(() => listOf(slots.aggregate));

function questionInParts(): Parser<Clause[]> {
  const application = rule([formula], (shown) => (shown.kind === 'apply' ? shown : undefined));
  return either(
    rule([request, ofOneThing, 'of', either(slots.term, definedFormula)], (functions, operand) =>
      eachOf(functions, enclose(operand)),
    ),
    rule([request, ofCollection, ['of', 'in'], anyCollection], eachOf),
    rule([request, listOf(application)], (parts) => askValue(inParts(...parts))),
  );
}

/** "Find the domain and range of each function." */
const instructionInParts = (): Parser<Instruction> =>
  either(
    rule([request, ofOneThing, optional(rule(['of', pointer], itself)), stop], (functions, name) =>
      onFormula(name, (shown) =>
        // "Find the square and the cube: 2²" may only name what is shown.
        functions.some((named) => named.isShownBy?.(shown))
          ? undefined
          : eachOf(functions, enclose(shown)),
      ),
    ),
    rule(
      [request, ofCollection, optional(rule([['of', 'in'], listName], itself)), stop],
      (functions, name): Instruction =>
        (item) => {
          const members = asCollection(item);
          return members && namesEach(name, members) ? eachOf(functions, members) : undefined;
        },
    ),
  );

export const offersInParts = (): Offer[] => [
  slots.asking.add(questionInParts()),
  slots.instruction.add(instructionInParts()),
];
