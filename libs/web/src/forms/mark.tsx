import type { Mark } from '@quaestio/contracts';
import { number } from '../shell/format.js';
import type { IconName } from '../shell/icons.js';
import { Badge, type Tone } from '../shell/parts.js';
import { formWords } from './words.js';

export const MARK_LOOKS: Record<Mark['result'], { tone: Tone; icon: IconName }> = {
  right: { tone: 'good', icon: 'check' },
  partial: { tone: 'info', icon: 'half' },
  wrong: { tone: 'bad', icon: 'cross' },
  blank: { tone: 'neutral', icon: 'dash' },
  undecided: { tone: 'doubt', icon: 'question' },
  annulled: { tone: 'neutral', icon: 'dash' },
};

export const outOf = (got: number, most: number) => `${number(got)} / ${number(most)}`;

export function MarkBadge({ mark: { result, points, max_points } }: { mark: Mark }) {
  return (
    <Badge {...MARK_LOOKS[result]}>
      {formWords().results[result]}
      {result !== 'undecided' && ` · ${outOf(points, max_points)}`}
    </Badge>
  );
}
