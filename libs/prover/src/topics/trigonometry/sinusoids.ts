import {
  absolute,
  call,
  divide,
  estimate,
  type Exact,
  type Expr,
  fail,
  itemAt,
  mapChildren,
  negative,
  nodesOf,
  PI,
  symbol,
} from '@quaestio/math';
import { asAsked, defineWritten, named } from '../../answers/as-written.js';
import { defineOperation, type Taker } from '../../core/operation.js';
import { CHECKED } from '../../steps/checks.js';
import { isTrigonometric } from '../../values/arithmetic.js';
import { checked } from '../../values/evaluation.js';
import { hasSymbol } from '../../values/terms.js';
import { scalarOf } from '../../values/value.js';
import { graphedFunction } from '../functions/graphed.js';
import { FULL_TURN, hasDegrees, type LinearAngle, linearAngle, sizeOf } from './waves.js';

/** `scale · ratio(slope·x + offset) + level`. */
interface Sinusoid extends LinearAngle {
  plain: Expr;
  name: string;
  ratio: string;
  scale: Exact;
  level: Exact;
}

const sinusoid: Taker<Sinusoid> = (term, context) => {
  const { plain, variable: name } = graphedFunction(term, context);
  const [wave, ...others] = nodesOf(plain).filter(
    (node) => isTrigonometric(node) && hasSymbol(node),
  );
  if (wave?.kind !== 'call' || others.length > 0 || hasDegrees(plain))
    return fail('unsupported', 'one trigonometric function of an angle in radians is needed');
  const asLetter = (node: Expr): Expr =>
    node === wave ? symbol('wave') : mapChildren(node, asLetter);
  const { slope: scale, offset: level } = linearAngle(checked(asLetter(plain), context), 'wave');
  const angle = linearAngle(checked(itemAt(wave.args, 0), context), name);
  return { plain, name, ratio: wave.name, scale, level, ...angle };
};

const heightAt = ({ plain, name }: Sinusoid, x: number) => estimate(plain, { [name]: x });
const isNear = (a: number, b: number) => Math.abs(a - b) <= 1e-4 * (1 + Math.abs(a));

/** The lowest and the highest value over a whole turn, by sampling. */
function swingOf(wave: Sinusoid): [low: number, high: number] {
  const turn = (2 * Math.PI) / sizeOf(wave.slope);
  const heights = Array.from({ length: 720 }, (_, step) => heightAt(wave, (turn * step) / 720));
  return [Math.min(...heights), Math.max(...heights)];
}

function requireBounded(wave: Sinusoid): Sinusoid {
  return /sin|cos/.test(wave.ratio)
    ? wave
    : fail('unsupported', 'only a sine or a cosine has an amplitude');
}

export const amplitude = defineOperation({
  name: 'amplitude',
  takes: [sinusoid],
  solve: ([wave]) => scalarOf(absolute(requireBounded(wave).scale)),
  check([wave], { plain }) {
    const [low, high] = swingOf(wave);
    return isNear((high - low) / 2, estimate(plain)) && CHECKED.byDefinition;
  },
  wording: { en: 'the amplitude of {0}', pt: 'a amplitude de {0}', es: 'la amplitud de {0}' },
});

export const period = defineOperation({
  name: 'period',
  takes: [sinusoid],
  solve: ([{ ratio, slope }]) =>
    scalarOf(divide(/tan|cot/.test(ratio) ? PI : FULL_TURN, absolute(slope))),
  check([wave], { plain }) {
    const repeatsAfter = (shift: number) =>
      [0.311, 1.277, 2.903].every((x) => isNear(heightAt(wave, x), heightAt(wave, x + shift)));
    return (
      repeatsAfter(estimate(plain)) && !repeatsAfter(estimate(plain) / 2) && CHECKED.byDefinition
    );
  },
  wording: { en: 'the period of {0}', pt: 'o período de {0}', es: 'el periodo de {0}' },
});

export const midline = defineWritten({
  name: 'midline',
  takes: [sinusoid],
  solve: ([wave]) => requireBounded(wave).level,
  check([wave], level) {
    const [low, high] = swingOf(wave);
    return (
      isNear((high + low) / 2 + high - low, sizeOf(level) + high - low) && CHECKED.byDefinition
    );
  },
  write: (level, context) => named('y', asAsked(level, context)),
  wording: { en: 'the midline of {0}', pt: 'a linha média de {0}', es: 'la línea media de {0}' },
});

/** Positive to the right. */
export const phaseShift = defineOperation({
  name: 'phaseShift',
  takes: [sinusoid],
  solve: ([{ slope, offset }]) => scalarOf(negative(divide(offset, slope))),
  check([wave], { plain }) {
    const unshifted = estimate(call(wave.ratio, symbol('u')), { u: sizeOf(wave.slope) * 0.311 });
    const expected = sizeOf(wave.scale) * unshifted + sizeOf(wave.level);
    return isNear(heightAt(wave, estimate(plain) + 0.311), expected) && CHECKED.byDefinition;
  },
  wording: {
    en: 'the shift of {0} to the right',
    pt: 'o deslocamento de {0} para a direita',
    es: 'el desplazamiento de {0} hacia la derecha',
  },
});
