import {
  binary,
  childrenOf,
  type Expr,
  fail,
  isCall,
  list,
  print,
  toExpression,
  unless,
  withoutSign,
} from '@quaestio/math';
import { inWords } from '../../answers/as-written.js';
import { binding, type Context } from '../../core/context.js';
import { functionOfOne, varying } from '../../core/functions.js';
import { applies, defineOperation, type Taker } from '../../core/operation.js';
import { anyScalar, holds } from '../../core/resolve.js';
import { unevaluated } from '../../core/takers.js';
import { checked, exactly } from '../../values/evaluation.js';
import { isConstantNamed, nameOf } from '../../values/terms.js';
import {
  type FunctionOfOne,
  refuseKind,
  type Scalar,
  scalarOf,
  type Written,
} from '../../values/value.js';
import { inNotation, type Worded } from '../../words/word.js';
import { pieceFor, piecewise } from '../functions/piecewise.js';
import { confirmedOnTheWay } from './confirmed.js';
import {
  type Approach,
  APPROACHED,
  isInfinite,
  NEARBY,
  orderOfTendencies,
  type Tendency,
  tendencyAt,
  tendencyShown,
} from './tendency.js';

const NO_LIMIT: Worded = { en: 'does not exist', pt: 'não existe', es: 'no existe' };

export const target: Taker<Tendency> = (term, context) => {
  const point = anyScalar(term, context);
  const size = withoutSign(point.plain);
  if (isConstantNamed(size, 'infinity')) return size === point.plain ? 1 : -1;
  return point.kind === 'real' ? checked(point.plain, context) : refuseKind(point, 'a real number');
};

/** The formula that holds on one side of the point, if the function is given in pieces. */
function formulaNear(term: Expr, approach: Approach, context: Context): FunctionOfOne {
  const [applied, letter] = childrenOf(term);
  const defined = applied?.kind === 'apply' ? context.functions.get(applied.name) : undefined;
  const [pieces] = defined && applies(defined.body, piecewise) ? childrenOf(defined.body) : [];
  const { point, side } = approach;
  if (!pieces || !applied || !letter || isInfinite(point)) return functionOfOne(term, context);
  if (
    print(list(childrenOf(applied))) !== nameOf(letter) ||
    defined?.parameters.join() !== nameOf(letter)
  )
    fail('unsupported', 'the limit of this function in pieces is not covered');
  const there = binding(
    context,
    nameOf(letter),
    binary(toExpression(point), side > 0 ? '+' : '-', NEARBY),
  );
  return functionOfOne(
    varying(
      pieceFor(pieces, (condition) => holds(condition, there)),
      letter,
    ),
    context,
  );
}

function limitFrom(side: number, mark: string) {
  return defineOperation({
    name: 'limit',
    takes: [unevaluated, target],
    solve([term, point], context): Scalar | Written {
      const sides = ([1, -1] as const).filter((one) =>
        isInfinite(point) ? one > 0 : one !== -side,
      );
      const [limit = 1, other = limit] = sides.map((one) => {
        const { plain, variable: name } = formulaNear(term, { point, side: one }, context);
        const cancelled = unless(['unsupported'], () => toExpression(exactly(plain, context)));
        if (cancelled && one === sides[0])
          context.working.rewrite(plain, { name: 'simplify', keeps: 'value' }, cancelled, context);
        return tendencyAt(plain, name, { point, side: one }, context);
      });
      if (orderOfTendencies(limit, other) !== 0)
        return { kind: 'written', shown: inWords(NO_LIMIT, context) };
      return isInfinite(limit) ? { kind: 'written', shown: tendencyShown(limit) } : scalarOf(limit);
    },
    // Each side was confirmed numerically as it was found.
    check: confirmedOnTheWay(APPROACHED),
    hasRealLetters: true,
    wording: inNotation(`lim[→ {1}${mark}] ({0})`),
  });
}

export const limitOf = limitFrom(0, '');
export const ONE_SIDED = { fromAbove: limitFrom(1, '⁺'), fromBelow: limitFrom(-1, '⁻') };

export function readLimit(node: Expr): Expr | undefined {
  const [formula, letter, point, side] = isCall(node, 'limit') ? childrenOf(node) : [];
  if (!formula || !letter || !point || !side) return undefined;
  const oneSided = print(side) === '1' ? ONE_SIDED.fromAbove : ONE_SIDED.fromBelow;
  return (print(side) === '0' ? limitOf : oneSided)(varying(formula, letter), point);
}
