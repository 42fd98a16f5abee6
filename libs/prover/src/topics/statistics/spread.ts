import {
  absolute,
  binary,
  call,
  divide,
  enclose,
  exact,
  type Expr,
  fail,
  literal,
  subtract,
  sumOf,
  toExpression,
} from '@quaestio/math';
import type { Context } from '../../core/context.js';
import { type Applier, defineOperation, type Taker } from '../../core/operation.js';
import { membersFor, type Worked } from '../../core/takers.js';
import { CHECKED } from '../../steps/checks.js';
import { agree } from '../../values/evaluation.js';
import { folded, raised } from '../../values/terms.js';
import { scalar } from '../../values/value.js';
import type { Worded } from '../../words/word.js';

/** Two or more real numbers, with no unit. */
export const data: Taker<Worked[]> = (term, context) => {
  const members = membersFor('counted')(term, context);
  const isPlain = members.length > 1 && members.every(({ kind }) => kind === 'real');
  return isPlain ? members : fail('unsupported', 'two or more plain numbers are needed');
};

/** A population's variance divides by n, and a sample's by n − 1. */
export type Source = 'population' | 'sample' | 'unsaid';

function divisorOf(members: Worked[], source: Source, { choose }: Context): number {
  const meant =
    source === 'unsaid'
      ? choose('the data may be a population or a sample', ['population', 'sample'])
      : source;
  return members.length - Number(meant === 'sample');
}

const meanOf = (members: Worked[]) =>
  divide(sumOf(members.map(({ value }) => value)), exact(members.length));
const deviations = (members: Worked[]) =>
  members.map(({ plain }) => enclose(binary(plain, '-', enclose(toExpression(meanOf(members))))));

/** Σx² − (Σx)²/n, which never finds the mean. */
function sumOfSquares(members: Worked[]): Expr {
  const plains = members.map(({ plain }) => enclose(plain));
  const correction = binary(raised(enclose(folded('+', plains)), 2), '/', literal(members.length));
  return binary(
    folded(
      '+',
      plains.map((plain) => raised(plain, 2)),
    ),
    '-',
    correction,
  );
}

const SOURCES: Record<Source, Worded> = {
  population: { en: 'population ', pt: ' populacional', es: ' poblacional' },
  sample: { en: 'sample ', pt: ' amostral', es: ' muestral' },
  unsaid: { en: '', pt: '', es: '' },
};

function spread(source: Source, isRooted: boolean): Applier<[Expr]> {
  const { en, pt, es } = SOURCES[source];
  return defineOperation({
    name: `${source}${isRooted ? 'Deviation' : 'Variance'}`,
    takes: [data],
    solve([members], context) {
      const squares = folded(
        '+',
        deviations(members).map((one) => raised(one, 2)),
      );
      const variance = binary(squares, '/', literal(divisorOf(members, source, context)));
      return scalar(isRooted ? call('sqrt', variance) : variance);
    },
    check([members], { plain }, context) {
      const rebuilt = binary(
        raised(plain, isRooted ? 2 : 1),
        '*',
        literal(divisorOf(members, source, context)),
      );
      return agree(rebuilt, sumOfSquares(members), context) && CHECKED.backwards;
    },
    answer: { prefersDecimals: true },
    wording: isRooted
      ? {
          en: `the ${en}standard deviation of {0}`,
          pt: `o desvio padrão${pt} de {0}`,
          es: `la desviación típica${es} de {0}`,
        }
      : {
          en: `the ${en}variance of {0}`,
          pt: `a variância${pt} de {0}`,
          es: `la varianza${es} de {0}`,
        },
  });
}

const bySource = (isRooted: boolean) => ({
  population: spread('population', isRooted),
  sample: spread('sample', isRooted),
  unsaid: spread('unsaid', isRooted),
});

export const VARIANCES = bySource(false);
export const DEVIATIONS = bySource(true);

export const meanDeviation = defineOperation({
  name: 'meanDeviation',
  takes: [data],
  solve: ([members]) =>
    scalar(
      binary(
        folded(
          '+',
          deviations(members).map((one) => call('abs', one)),
        ),
        '/',
        literal(members.length),
      ),
    ),
  check([members], { plain }, context) {
    const distances = members.map(({ value }) => absolute(subtract(value, meanOf(members))));
    return (
      agree(binary(plain, '*', literal(members.length)), toExpression(sumOf(distances)), context) &&
      CHECKED.backwards
    );
  },
  answer: { prefersDecimals: true },
  wording: {
    en: 'the mean absolute deviation of {0}',
    pt: 'o desvio médio de {0}',
    es: 'la desviación media de {0}',
  },
});
