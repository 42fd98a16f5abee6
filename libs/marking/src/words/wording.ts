import type { ItemStatistics, PupilIdentity } from '@quaestio/contracts';

/** What is said to a teacher in one language. A name in braces stands for a value. */
export interface Words {
  totals: string;
  deviation: string;
  undecided: string;
  tooSmall: string;
  smallVersion: string;
  rough: string;
  reliability: Record<'high' | 'fair' | 'low', string>;
  error: string;
  noFindings: string;
  caution: string;
  findings: Record<ItemStatistics['flags'][number], string>;
  plots: Record<
    | 'spread'
    | 'items'
    | 'options'
    | 'points'
    | 'pupils'
    | 'difficulty'
    | 'itemRest'
    | 'strong'
    | 'weak'
    | 'key',
    string
  >;
  columns: Record<
    keyof PupilIdentity | 'name' | 'version' | 'total' | 'most' | 'pending' | 'grade',
    string
  >;
}
