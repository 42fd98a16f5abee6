import {
  approximateReal,
  asInteger,
  childrenOf,
  contains,
  type Exact,
  type Expr,
  fail,
  floor,
  isBinary,
  isCall,
  isEqual,
  itemAt,
  literal,
  print,
  withoutSign,
} from '@quaestio/math';
import { isFinished } from '../../answers/finished.js';
import { isFractionalPower } from '../../answers/roots.js';
import { shapedSolution } from '../../answers/shaped.js';
import { defineOperation } from '../../core/operation.js';
import { scalarOfKind } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { worded } from '../../steps/worded.js';
import { agree, exactly } from '../../values/evaluation.js';
import { isNumeral, isPlainFraction, isRoot } from '../../values/terms.js';
import type { Scalar, Written } from '../../values/value.js';
import type { Worded } from '../../words/word.js';
import { holdsForEverySign } from '../algebra/signs-of-letters.js';
import { asOnePower, underOneRoot, withFractionalPowers, withRoots } from './rewriting.js';

interface Writing {
  name: string;
  write(value: Exact, stated: Expr): Expr;
  hasShape(candidate: Expr): boolean;
  wording: Worded;
}

function rewriting({ name, write, hasShape, wording }: Writing) {
  return defineOperation({
    name,
    takes: [scalarOfKind('real', 'formula')],
    solve([{ kind, plain, value }]): Scalar {
      const shown = write(value, plain);
      if (print(shown) === print(plain) && !contains(plain, isRoot) === !contains(shown, isRoot)) {
        fail('unsupported', 'there is nothing to work out');
      }
      return { kind, plain: shown };
    },
    check: ([given], { plain }, context) =>
      isEqual(exactly(plain, context), given.value) &&
      agree(plain, given.plain, context) &&
      CHECKED.numerically,
    present({ plain }, context) {
      const solution = shapedSolution(plain, hasShape, context);
      // Plain notation writes ∛x as a power, which is no answer where a radical is asked for.
      const voice = { language: context.language, glossary: new Map() };
      return contains(plain, (node) => isCall(node, 'root'))
        ? { ...solution, text: () => worded(plain, voice) }
        : solution;
    },
    isFreeOfSigns: (args) =>
      args.every((stated) => holdsForEverySign(stated, (value) => write(value, stated))),
    answer: { mayBeFormula: true },
    hasRealLetters: true,
    wording,
  });
}

export const asRadical = rewriting({
  name: 'asRadical',
  write: (_, stated) => withRoots(stated),
  hasShape: (candidate) => contains(candidate, isRoot) && !contains(candidate, isFractionalPower),
  wording: { en: '{0}, as a radical', pt: '{0}, como radical', es: '{0}, como radical' },
});

export const asFractionalPower = rewriting({
  name: 'asFractionalPower',
  write: (_, stated) => withFractionalPowers(stated),
  hasShape: (candidate) => contains(candidate, isFractionalPower) && !contains(candidate, isRoot),
  wording: {
    en: '{0}, with a rational exponent',
    pt: '{0}, com expoente fracionário',
    es: '{0}, con exponente fraccionario',
  },
});

export const asOneRadical = rewriting({
  name: 'asOneRadical',
  write: underOneRoot,
  hasShape(candidate) {
    const root = withoutSign(candidate);
    return (
      isRoot(root) && childrenOf(root).every((part) => !contains(part, isRoot) && isFinished(part))
    );
  },
  wording: {
    en: '{0}, under one root',
    pt: '{0}, sob um só radical',
    es: '{0}, bajo un solo radical',
  },
});

export const asSinglePower = rewriting({
  name: 'asOnePower',
  write: asOnePower,
  hasShape: (candidate) =>
    isBinary(candidate, '^') &&
    childrenOf(candidate).every(
      (part) => part.kind === 'symbol' || isNumeral(part) || isPlainFraction(part),
    ) &&
    print(itemAt(childrenOf(candidate), 1)) !== '1',
  wording: {
    en: '{0}, as one power',
    pt: '{0}, como uma só potência',
    es: '{0}, como una sola potencia',
  },
});

export const betweenIntegers = defineOperation({
  name: 'betweenIntegers',
  takes: [scalarOfKind('real')],
  solve([{ plain, value }]): Written {
    if (asInteger(value) !== undefined) fail('unsupported', 'it is a whole number itself');
    const below = floor(value);
    return {
      kind: 'written',
      shown: {
        kind: 'relation',
        comparators: ['<', '<'],
        operands: [literal(below), plain, literal(below + 1n)],
      },
    };
  },
  check(_, { shown }) {
    const [low, middle, high] = childrenOf(shown).map((part) => approximateReal(part));
    return Boolean(low && high && middle?.gt(low) && middle.lt(high)) && CHECKED.numerically;
  },
  present: ({ shown }) => ({
    text: (mark) => print(shown, mark),
    judge(candidate) {
      const ends = (expr: Expr) =>
        [0, -1]
          .map((index) => childrenOf(expr).at(index))
          .map((end) => end && print(end))
          .join();
      const isPair =
        candidate.kind === 'list' &&
        candidate.items.length === 2 &&
        candidate.items.every(isNumeral);
      if (!isPair) return print(candidate) === print(shown) ? 'match' : 'unread';
      return ends(candidate) === ends(shown) ? 'match' : 'mismatch';
    },
  }),
  wording: {
    en: 'the whole numbers on each side of {0}',
    pt: 'os inteiros vizinhos de {0}',
    es: 'los enteros a cada lado de {0}',
  },
});
