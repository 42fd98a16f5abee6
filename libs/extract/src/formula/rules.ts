import { heightOf, widthOf } from '../page/box.js';
import type { Graphic } from '../page/span.js';
import { type Atom, withBuilt } from './atom.js';
import { barredAt } from './fractions.js';
import { rootAt, startsRule } from './roots.js';

/** In points. */
const THICKEST_RULE = 1.6;

export function isRule(graphic: Graphic): boolean {
  const [width, height] = [widthOf(graphic), heightOf(graphic)];
  return height < THICKEST_RULE && width > 1.5 && width > height * 3;
}

/** Builds the roots, fractions and overlines that rules draw, from the innermost out. */
export function withRules(glyphs: readonly Atom[], rules: readonly Graphic[]) {
  let atoms = glyphs;

  const radicals = atoms.filter(({ kind }) => kind === 'radical');
  const sized = rules.map((rule) => {
    const sign = radicals.find((radical) => startsRule(radical, rule));
    return { rule, sign, width: sign ? rule.right - sign.left - 0.5 : widthOf(rule) };
  });
  for (const { rule, sign } of sized.sort((one, other) => one.width - other.width)) {
    const whole = sign ? rootAt(sign, rule, atoms) : barredAt(rule, atoms, rules);
    if (whole) atoms = withBuilt(atoms, whole);
  }
  return atoms;
}
