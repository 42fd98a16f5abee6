import type { Mark, MarkTotal, PupilIdentity } from '@quaestio/contracts';

export interface ClassQuestion {
  id: string;
  /** What heads its column in a gradebook, if not its id. Versions share the column of one label. */
  label?: string | undefined;
  /** Only the pupils of this version were set it. */
  version?: string | undefined;
  /** For an annulled question, what everybody is given. */
  max_points: number;
  annulled?: boolean | undefined;
  /** The options' labels, and the indexes of those that the key names. */
  options?: readonly string[] | undefined;
  key?: readonly number[] | undefined;
}

export interface PupilMark extends Mark {
  /** The indexes of the options chosen. */
  chosen?: readonly number[] | undefined;
}

export interface MarkedPupil {
  name: string;
  identity?: PupilIdentity | undefined;
  version?: string | undefined;
  /** By the index of the question. One that has no mark here was left blank. */
  marks: ReadonlyMap<number, PupilMark>;
  total: MarkTotal;
}

/** What item analysis and the gradebook are made from. */
export interface MarkedClass {
  questions: readonly ClassQuestion[];
  pupils: readonly MarkedPupil[];
}

export function wasSet(
  question: { version?: string | undefined },
  pupil: { version?: string | undefined },
): boolean {
  return question.version === undefined || question.version === pupil.version;
}
