import { common } from '../../grammar/common-words.js';
import { either, table } from '../../grammar/parser.js';
import { itself, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import type { Topic } from '../../grammar/topic.js';
import { scalar } from '../../values/value.js';
import { complement, supplement } from './operations.js';
import { angleSums } from './sums.js';
import { w } from './words.js';

function grammar(): Offer[] {
  const { closeArgument } = slots;
  const angle = either(
    closeArgument,
    rule([['a', 'the'], w.angle, [common.measuring, w.measures], closeArgument], itself),
    rule([w.angle, common.measuring, closeArgument], itself),
    rule(['a', closeArgument, w.angle], itself),
  );
  return [
    slots.noun.add(
      // A set has a complement too.
      rule([table(w, { complement, supplement }), 'of', angle], (of, size) =>
        scalar(size).kind === 'angle' || size.kind === 'operation' ? of(size) : undefined,
      ),
    ),
    slots.asking.add(angleSums()),
  ];
}

export const anglesTopic: Topic = { words: w, grammar };
