import { call, childrenOf, contains, type Expr, isCall, literal } from '@quaestio/math';
import { askValue, type Goal, wanted } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import { label, pointer } from '../../grammar/labels.js';
import { formula, isStatement, relationInNotation, stop } from '../../grammar/notation.js';
import { either, type Parser, table } from '../../grammar/parser.js';
import { itself, maybe, perhaps, phrase, rule } from '../../grammar/rule.js';
import { type Instruction, type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { asCall, hasSymbol, sidesOf } from '../../values/terms.js';
import { expanded } from '../algebra/operations.js';
import { asShown, whichever } from '../features/frames.js';
import { inExponentialForm, inLogarithmicForm, withBaseChanged } from './forms.js';
import { withLogarithmsGiven } from './given-values.js';
import {
  asLogarithm,
  expandedLogarithm,
  mapLogarithms,
  singleLogarithm,
  withOpenBase,
} from './laws.js';
import { logarithmMethods } from './methods.js';
import { w } from './words.js';

const hasLogarithm = (item: Expr) => contains(item, (node) => isCall(node, 'log', 'ln'));

const byLaws =
  (operation: (shown: Expr) => Expr): Instruction =>
  (item) =>
    hasLogarithm(item) && !isStatement(item) ? askValue(operation(withOpenBase(item))) : undefined;

const inBaseTen: Instruction = (item) =>
  hasLogarithm(item) && !isStatement(item)
    ? askValue(mapLogarithms(item, (argument, base) => call('log', argument, base ?? literal(10))))
    : undefined;

function lawInstructions(): Parser<Instruction> {
  const object = perhaps(phrase(whichever, [w.logarithms, { parse: label }], asShown));
  const first = perhaps(phrase(common.use, 'the?', w.laws, common.inOrderTo));
  const last = perhaps(phrase(',?', common.using, 'the?', w.laws));
  const single = phrase([common.asForm, 'to'], [phrase(w.single, w.logarithms), w.ofOneExpression]);
  const asSum = phrase(
    common.write,
    object,
    common.asForm,
    'a?',
    w.sumOfLogarithms,
    'of',
    w.logarithms,
  );
  const expanding = phrase(
    [common.expand, w.enlarge],
    object,
    'thoroughly?',
    perhaps(phrase('and', common.simplify)),
  );
  return either(
    rule([first, [expanding, asSum, phrase(expanding, '.', asSum)], last], () =>
      byLaws(expandedLogarithm),
    ),
    rule(
      [
        first,
        [phrase(w.condense, object, perhaps(single)), phrase(common.write, object, single)],
        last,
      ],
      () => byLaws(singleLogarithm),
    ),
  );
}

function changesOfBase(): Offer[] {
  const asRatio = phrase(
    common.write,
    perhaps(phrase(whichever, [w.logarithms, { parse: label }], asShown)),
    common.asForm,
    'a?',
    w.ratioOfLogarithms,
  );
  const base = rule([['in', 'to'], 'the?', common.base, formula], itself);
  const byFormula = phrase(common.use, 'the', w.changeOfBase, common.inOrderTo, common.find);
  return [
    slots.instruction.add(
      rule(
        [asRatio, base],
        (to): Instruction =>
          (item) =>
            askValue(withBaseChanged(item, to)),
      ),
      rule(
        [
          byFormula,
          perhaps({ parse: pointer }),
          perhaps(phrase(common.asForm, 'a', w.ratioOfNaturals)),
        ],
        (): Instruction => (item) =>
          asLogarithm(item) && !hasSymbol(item) ? askValue(item) : undefined,
      ),
    ),
    slots.asking.add(
      rule(
        [
          asRatio,
          common.using,
          'the',
          'following?',
          common.base,
          'following?',
          stop,
          formula,
          base,
        ],
        (item, to) => askValue(withBaseChanged(item, to)),
      ),
    ),
  ];
}

/** "Expand ln(xy)" asks for the laws, where the general algebra would only multiply out. */
function withLawsUsed(goal: Goal): Goal | undefined {
  const [shown] = applies(goal.subject, expanded) ? childrenOf(goal.subject) : [];
  return shown && asLogarithm(shown)
    ? { ...goal, subject: expandedLogarithm(withOpenBase(shown)) }
    : undefined;
}

function grammar(): Offer[] {
  const form = table(w, { exponentialForm: inExponentialForm, logarithmicForm: inLogarithmicForm });
  const inForm = rule([common.asForm, maybe(['the', 'a']), form], itself);
  const equation = perhaps(phrase(whichever, 'equation', asShown));
  return [
    slots.instruction.add(
      lawInstructions(),
      rule(
        [common.use, 'the?', w.laws, common.inOrderTo, common.find],
        (): Instruction => (item) =>
          hasLogarithm(item) && !hasSymbol(item) ? askValue(item) : undefined,
      ),
      rule(
        [
          perhaps(phrase(common.use, 'the', w.logarithmDefinition, common.inOrderTo)),
          common.write,
          equation,
          inForm,
        ],
        (convert): Instruction =>
          (item) =>
            sidesOf(item) && askValue(convert(item)),
      ),
      rule(
        [common.use, 'the', w.commonAndNatural, common.inOrderTo, [common.simplify, common.find]],
        () => inBaseTen,
      ),
      rule(
        [common.find, whichever, w.commonLogarithm],
        (): Instruction => (item) =>
          contains(item, (node) => asCall(node, 'log')?.args.length === 1)
            ? inBaseTen(item)
            : undefined,
      ),
      rule(
        [common.find, whichever, w.namedLogarithm],
        (): Instruction => (item) =>
          hasLogarithm(item) && !isStatement(item) ? askValue(item) : undefined,
      ),
    ),
    slots.asking.add(
      rule([common.write, relationInNotation, inForm], (shown, convert) =>
        askValue(convert(shown)),
      ),
      rule(
        [[common.write, w.condense], formula, [common.asForm, 'to'], w.single, w.logarithms],
        byLaws(singleLogarithm),
      ),
      rule([w.byDoing, logarithmMethods()], (method) => [wanted({ method })]),
    ),
    slots.method.add(logarithmMethods()),
    ...changesOfBase(),
  ];
}

export const logarithmsTopic: Topic = {
  words: w,
  grammar,
  reframe: (goal) => withLogarithmsGiven(goal) ?? withLawsUsed(goal),
};
