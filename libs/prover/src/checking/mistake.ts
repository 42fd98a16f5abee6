import { type Expr, nodesOf, relation } from '@quaestio/math';
import { FAULTY_RULES, faultyLines } from '../mistakes/faulty-rules.js';
import { follows } from '../steps/follows.js';
import { sidesOf } from '../values/terms.js';
import { type Desk, ifPossible, type Judged } from './line.js';

const MAX_NODES = 60;

/** Is it the pupil's line, but for arithmetic and the order of its terms or sides? */
function reproduces(made: Expr, line: Expr, desk: Desk): boolean {
  const isAlike = (a: Expr, b: Expr) =>
    ifPossible(() =>
      follows({ rule: { name: 'pupil', keeps: 'value' }, before: a, after: b }, desk.context),
    );
  const [left, right] = sidesOf(line) ?? [];
  return Boolean(
    isAlike(made, line) || (left && right && isAlike(made, relation(right, '=', left))),
  );
}

/** Adds the name of the mistake, if a faulty rule takes the line before to just this one. */
export function withMistake(found: Judged, before: Expr, after: Expr, desk: Desk): Judged {
  if (found.status !== 'wrong' || nodesOf(before).length > MAX_NODES) return found;
  const rule = FAULTY_RULES.find((one) =>
    ifPossible(() => faultyLines(before, one))?.some((made) => reproduces(made, after, desk)),
  );
  return rule
    ? { ...found, mistake: rule.name, reason: `${desk.say(rule.told)} ${found.reason}` }
    : found;
}
