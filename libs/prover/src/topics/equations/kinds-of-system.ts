// Whether a linear system has one solution, many or none.

import { type Exact, type Expr, fail, itemAt, symbol, symbolsOf } from '@quaestio/math';
import {
  asAsked,
  defineWritten,
  inARow,
  inWords,
  named,
  requireNoGivens,
} from '../../answers/as-written.js';
import { askValue } from '../../core/clause.js';
import type { Context } from '../../core/context.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { either, type Parser } from '../../grammar/parser.js';
import { perhaps, phrase, rule } from '../../grammar/rule.js';
import type { Instruction } from '../../grammar/slots.js';
import { solveFacts } from '../../solving/system.js';
import { CHECKED } from '../../steps/checks.js';
import { checked } from '../../values/evaluation.js';
import { conjuncts, hasSymbol, nameOf } from '../../values/terms.js';
import type { Finding } from '../../values/value.js';
import { nameOfWord, type Word } from '../../words/word.js';
import { w as classifyingWords } from '../classifying/words.js';
import { reduced } from '../linear-algebra/matrices.js';
import { rowOfEquation } from '../linear-algebra/systems.js';
import { w } from './words.js';

interface LinearSystem {
  facts: Expr[];
  names: string[];
  /** Its augmented matrix. */
  rows: Exact[][];
}

const linearSystem: Taker<LinearSystem> = (term, context) => {
  requireNoGivens(context);
  const [facts, names] = [conjuncts(term), symbolsOf(term).sort()];
  // Any other letter may be a parameter, for each value of which the answer is wanted.
  if (facts.length < 2 || names.length < 2 || !names.every((name) => /^[xyz]$/.test(name)))
    fail('unsupported', 'a system in x, y and z is needed');
  return { facts, names, rows: facts.map((fact) => rowOfEquation(fact, names, context)) };
};

const KINDS = [w.determinate, w.indeterminate, w.inconsistent];

function kindOf({ names, rows }: LinearSystem): Word {
  const { pivots } = reduced(rows);
  if (pivots.includes(names.length)) return w.inconsistent;
  return pivots.length === names.length ? w.determinate : w.indeterminate;
}

/** The second route: the system is solved by substitution. */
function solutionsOf({ facts, names }: LinearSystem, context: Context) {
  const [branch] = solveFacts(facts, { ...context, facts });
  if (!branch) return { kind: w.inconsistent, values: [] };
  const values = names.map((name) => branch.known.get(name) ?? symbol(name));
  return { kind: values.some(hasSymbol) ? w.indeterminate : w.determinate, values };
}

const kindOfSystem = defineOperation({
  name: 'kindOfSystem',
  takes: [linearSystem],
  solve([system]): Finding {
    const word = kindOf(system);
    return { kind: 'finding', word, rivals: KINDS.filter((other) => other !== word) };
  },
  check: ([system], { word }, context) =>
    context.working.quietly(() => solutionsOf(system, context)).kind === word &&
    CHECKED.bySubstitution,
  wording: {
    en: 'the kind of system {0}',
    pt: 'o tipo do sistema {0}',
    es: 'el tipo del sistema {0}',
  },
});

const solvedAndClassified = defineWritten({
  name: 'solvedAndClassified',
  takes: [linearSystem],
  solve: ([system], context) => ({ ...solutionsOf(system, context), names: system.names }),
  check: ([system], { kind }) => kindOf(system) === kind && CHECKED.bySubstitution,
  write({ kind, values, names }, context) {
    const stated = values.flatMap((value, index) =>
      nameOf(value) === names[index]
        ? []
        : named(itemAt(names, index), asAsked(checked(value, context), context)),
    );
    return inARow([...stated, inWords(nameOfWord(kind), context)], nameOfWord(kind), context);
  },
  arrangement: 'family',
  wording: {
    en: 'the solutions and the kind of system {0}',
    pt: 'as soluções e o tipo do sistema {0}',
    es: 'las soluciones y el tipo del sistema {0}',
  },
});

export function classifyingSystems(): Parser<Instruction> {
  const classify = phrase([classifyingWords.classify, w.discuss]);
  const systems = phrase(['this', 'each'], 'following?', w.system, 'features?', 'following?');
  const criterion = perhaps(',?', w.byItsSolutions);
  const both = [
    phrase([phrase(w.solve, 'and', classify), phrase(classify, 'and', w.solve)], perhaps(systems)),
    phrase(w.solve, systems, 'and', [classify, w.classifyIt]),
  ] as const;
  const on =
    (operation: (system: Expr) => Expr): Instruction =>
    (item) =>
      conjuncts(item).length > 1 ? askValue(operation(item)) : undefined;
  return either(
    rule([classify, systems, criterion], () => on(kindOfSystem)),
    rule([both, criterion], () => on(solvedAndClassified)),
  );
}
