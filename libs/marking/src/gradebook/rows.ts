import type { Language, PupilIdentity } from '@quaestio/contracts';
import { type MarkedClass, type MarkedPupil, wasSet } from '../marked-class.js';
import { rounded } from '../marks/rounded.js';
import { DEFAULT_SCALE, POINT_PLACES } from '../marks/total.js';
import { WORDS } from '../words/words.js';

export type Cell = string | number | null;

export const GRADEBOOK_SHAPES = ['full', 'moodle', 'canvas'] as const;

export interface GradebookOptions {
  /** Of the headings. Canvas's are always in English. */
  language?: Language | undefined;
  /** `full` has the points of each question. The others hold identity and the grade alone. */
  shape?: (typeof GRADEBOOK_SHAPES)[number] | undefined;
  /** The test's name, which heads the grade in Moodle's and Canvas's shapes. */
  title?: string | undefined;
  /** The scale that the grades are on, which Canvas is told. */
  scale?: number | null | undefined;
}

type Column = [heading: string, cellOf: (pupil: MarkedPupil) => Cell | undefined];

const IDENTITY: (keyof PupilIdentity)[] = [
  'first_name',
  'last_name',
  'id',
  'other_id',
  'username',
  'email',
  'group',
];

/** A row of headings, and then a row a pupil. The cell of an undecided answer is empty. */
export function gradebookRows(marked: MarkedClass, options: GradebookOptions = {}): Cell[][] {
  const { language = 'en', shape = 'full' } = options;
  const words = WORDS[language].columns;
  const gradeUnder = (heading: string): Column => [heading, ({ total }) => total.grade];
  const titledGrade = gradeUnder(options.title ?? words.grade);
  if (shape === 'canvas') {
    const [headings = [], ...rows] = rowsOf([...CANVAS_IDENTITY, titledGrade], marked);
    const gap = CANVAS_IDENTITY.slice(1).map(() => null);
    return [headings, ['Points Possible', ...gap, options.scale ?? DEFAULT_SCALE], ...rows];
  }

  const isFilled = ([, cellOf]: Column) => marked.pupils.some((pupil) => cellOf(pupil));
  const identity: Column[] = [
    [words.name, ({ name }) => name],
    ...IDENTITY.map((field): Column => [words[field], (pupil) => pupil.identity?.[field]]).filter(
      isFilled,
    ),
  ];
  if (shape === 'moodle') return rowsOf([...identity, titledGrade], marked);
  const version: Column = [words.version, (pupil) => pupil.version];
  const pending: Column = [words.pending, ({ total }) => total.pending_points];
  const columns: Column[] = [
    ...identity,
    ...[version].filter(isFilled),
    ...questionColumns(marked),
    [words.total, ({ total }) => total.points],
    [words.most, ({ total }) => total.max_points],
    ...[pending].filter(isFilled),
    gradeUnder(words.grade),
  ];
  return rowsOf(columns, marked);
}

/** Canvas finds a pupil by the first of these that it knows, ending with the name. `ID` is its own. */
const CANVAS_IDENTITY: Column[] = [
  ['Student', ({ name }) => name],
  ['ID', () => null],
  ['SIS User ID', ({ identity }) => identity?.id],
  ['SIS Login ID', ({ identity }) => identity?.username ?? identity?.email],
  ['Section', ({ identity }) => identity?.group],
];

function rowsOf(columns: readonly Column[], { pupils }: MarkedClass): Cell[][] {
  return [
    columns.map(([heading]) => heading),
    ...pupils.map((pupil) => columns.map(([, cellOf]) => cellOf(pupil) ?? null)),
  ];
}

/** The versions' questions of one label share a column. A label repeated in one version does not. */
function questionColumns({ questions }: MarkedClass): Column[] {
  const columns: { label: string; indexes: number[] }[] = [];
  const byLabel = new Map<string, (typeof columns)[number]>();
  questions.forEach(({ id, label = id, version }, index) => {
    const shared = byLabel.get(label);
    const isFree = shared?.indexes.every((other) => questions[other]?.version !== version);
    const column = shared && isFree ? shared : { label, indexes: [] };
    if (column !== shared) columns.push(column);
    column.indexes.push(index);
    byLabel.set(label, column);
  });
  return columns.map(({ label, indexes }) => [
    /^\d+$/.test(label) ? `Q${label}` : label,
    (pupil) => {
      const index = indexes.find((one) => wasSet(questions[one] ?? {}, pupil)) ?? -1;
      const [question, mark] = [questions[index], pupil.marks.get(index)];
      if (question?.annulled) return question.max_points || null;
      if (!question || mark?.result === 'undecided') return null;
      return rounded(mark?.points ?? 0, POINT_PLACES);
    },
  ]);
}
