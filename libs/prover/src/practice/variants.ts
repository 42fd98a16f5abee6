import { typeset } from '../steps/typeset.js';
import { markOf } from '../steps/worded.js';
import { contains } from '@quaestio/math';
import { isSum } from '../lessons/shapes.js';
import type { Proved } from '../proof/outcome.js';
import { prove, solvedReadingOf } from '../proof/prove.js';
import type { Solved } from '../proof/readings.js';
import { hasSymbol } from '../values/terms.js';
import { type Change, exchangingPrimes, shifting } from './changes.js';
import { isAsEasy, isLike, isOfLikeSize, rulesIn } from './likeness.js';
import { refactoring } from './polynomials.js';
import { Random } from './random.js';
import { filledWith, fitsIn, type Slot, type Template, templateOf } from './template.js';

export interface Variant {
  question: string;
  solved: Solved;
  proof: Proved;
}

/** Counted in candidates, so that a seed gives the same sheet on every machine. */
const TRIES = { atFirst: 600, forEach: 120 };
/** How many that take other rules are set aside, for each variant, before they are used. */
const PATIENCE = 3;

/** Exponents change only where little else can, as in x³ · x⁵. In 3x² + 5x they are the structure. */
function changesOf(template: Template): Change[] {
  const { slots, formulas } = template;
  const hasSumOfLetters = formulas.some((formula) =>
    contains(formula, (node) => isSum(node) && hasSymbol(node)),
  );
  const isFree = ({ isExponent, digits }: Slot) =>
    !isExponent || !hasSumOfLetters || (digits > 2 && slots.every((slot) => slot.isExponent));
  const remaking = refactoring(template);
  return [
    shifting(slots, isFree),
    shifting(slots, isFree),
    exchangingPrimes(slots),
    ...(remaking ? [remaking, remaking, remaking] : []),
  ];
}

/** Questions like the original, for as long as new ones can be found. Those worked by the same rules come first. */
export function* variantsOf(original: Variant, count: number, random: Random): Iterable<Variant> {
  const template = templateOf(original.question, {
    ...original.solved.dialect,
    choose: (_, [likeliest]) => likeliest,
  });
  const own = template.slots.map(({ digits }) => digits);
  if (own.length === 0) return;
  const changes = changesOf(template);
  const rules = rulesIn(original.proof.evidence.derivation ?? []);
  const seen = new Set([original.question]);
  const good = [own];
  const spare: Variant[] = [];
  const harder: Variant[] = [];
  for (let tried = 0; tried < TRIES.atFirst + count * TRIES.forEach; tried++) {
    const values = random.pick(changes)(random.pick(good), random);
    const question =
      values && isOfLikeSize(values, own) && fitsIn(template, values)
        ? filledWith(template, values)
        : original.question;
    if (!values || seen.has(question)) continue;
    seen.add(question);
    const solved = solvedReadingOf(question);
    const proof = solved && isLike(solved, original.solved) && prove({ question });
    if (!solved || !proof || proof.kind !== 'proved') continue;
    const variant = { question, solved, proof };
    if (!isAsEasy({ solved, values }, { solved: original.solved, values: own })) {
      harder.push(variant);
    } else {
      good.push(values);
      if (rulesIn(proof.evidence.derivation ?? []) === rules) yield variant;
      else spare.push(variant);
    }
    if (spare.length >= count * PATIENCE) yield* spare.splice(0);
    if (harder.length >= count * PATIENCE ** 2) yield* [...spare.splice(0), ...harder.splice(0)];
  }
  yield* [...spare, ...harder];
}

export const printedAnswer = ({ solved }: Variant) =>
  typeset(solved.solution.text(markOf(solved.dialect.language)));
