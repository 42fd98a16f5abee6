import { DOUBTS, UNMAPPED } from '../layer/doubts.js';
import { scriptText } from '../layer/script-text.js';
import { isSpaced, rightOf, type Span } from './span.js';

type Level = 'base' | 'raised' | 'lowered';

interface Run extends Span {
  level: Level;
}

const CELL_GAP = 1.6;
const ACCENTS: Record<string, string> = {
  '´': '\u0301',
  '˜': '\u0303',
  ˆ: '\u0302',
  '¨': '\u0308',
  '¸': '\u0327',
};

/** The text of the spans around one baseline, with what is doubtful about it. */
export function rowText(spans: readonly Span[], main: Span, isOcr: boolean) {
  const doubts = new Set<string>();
  const sorted = spans.toSorted((one, other) => one.x - other.x);
  const runs = runsOf(isOcr ? sorted : withFractions(sorted, main), main, isOcr, doubts);
  let text = '';
  runs.forEach((run, index) => {
    const before = runs[index - 1];
    const isDetached = !before || isSpaced(before, run);
    if (before && run.x - rightOf(before) > CELL_GAP * main.size) text += '\t';
    else if (before && (isDetached || isOcr)) text += ' ';
    if (run.level !== 'base' && isDetached) doubts.add(DOUBTS.stacked);
    text += run.level === 'base' ? run.text : scriptText(run.text, run.level, text);
  });
  const mapped = text.replace(UNMAPPED, '\ufffd');
  if (mapped.includes('\ufffd')) doubts.add(DOUBTS.glyphs);
  // A radical's bar and a tall bracket's reach are drawn, so the text does not say what they cover.
  if (!isOcr && /[√∛∜∫∑∏⎛-⎭¯‾]/.test(mapped)) doubts.add(DOUBTS.stacked);
  return { text: withAccents(mapped), doubts: [...doubts] };
}

function runsOf(spans: readonly Span[], main: Span, isOcr: boolean, doubts: Set<string>): Run[] {
  const runs: Run[] = [];
  for (const span of spans) {
    if (span.doubt) doubts.add(span.doubt);
    const before = runs.at(-1);
    const level = isOcr ? 'base' : levelOf(span, main, before);
    if (before && !isOcr && isStacked(before, span, level, main)) doubts.add(DOUBTS.stacked);
    if (
      before &&
      level !== 'base' &&
      before.level === level &&
      span.x - rightOf(before) < span.size
    ) {
      before.text += span.text;
      before.width = rightOf(span) - before.x;
    } else runs.push({ ...span, level });
  }
  return runs;
}

/** Writes text that stands centred above other text, clear of the baseline, as a fraction. */
function withFractions(sorted: readonly Span[], main: Span): Span[] {
  const isOff = ({ y }: Span) => Math.abs(y - main.y) > main.size * 0.2;
  const groups: Span[][] = [];
  let reach = -Infinity;
  for (const span of sorted) {
    const joins = isOff(span) && span.x - reach < main.size * 0.3;
    if (joins) groups.at(-1)?.push(span);
    else groups.push([span]);
    reach = isOff(span) ? Math.max(reach, rightOf(span)) : -Infinity;
  }
  return groups.flatMap((group) => {
    const [above, below] = [true, false].map((isAbove) =>
      term(group.filter(({ y }) => y < main.y === isAbove)),
    );
    if (!above || !below) return group;
    const offCentre = Math.abs(above.x + rightOf(above) - below.x - rightOf(below)) / 2;
    if (offCentre > main.size * 0.1 || below.y - above.y < main.size * 0.8) return group;
    const x = Math.min(above.x, below.x);
    const width = Math.max(above.width, below.width);
    return { ...main, text: `${above.text}/${below.text}`, x, width, doubt: DOUBTS.stacked };
  });
}

function term(spans: Span[]): Span | undefined {
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return undefined;
  const text = runsOf(spans, first, false, new Set())
    .map((run) => (run.level === 'base' ? run.text : scriptText(run.text, run.level)))
    .join('');
  const grouped = /^[-−]?(?:[\d.,]+|\p{L})$/u.test(text) ? text : `(${text})`;
  return { ...first, text: grouped, width: rightOf(last) - first.x };
}

function levelOf(span: Span, main: Span, before: Run | undefined): Level {
  const rise = (main.y - span.y) / main.size;
  const isSmall = span.size < main.size * 0.88;
  const touches = before !== undefined && !isSpaced(before, span);
  if (span.text in ACCENTS || Math.abs(rise) < (isSmall ? 0.08 : 0.18)) return 'base';
  if (!before || !(isSmall || touches)) return 'base';
  return rise > 0 ? 'raised' : 'lowered';
}

function isStacked(before: Run, span: Span, level: Level, main: Span): boolean {
  if (span.text in ACCENTS || before.text in ACCENTS) return false;
  const shift = Math.abs(span.y - before.y) / main.size;
  const overlaps = rightOf(before) - span.x > Math.min(before.width, span.width) * 0.5;
  if (level !== before.level) return overlaps || (level !== 'base' && before.level !== 'base');
  const isSmallDigit = level === 'base' && /^\d/.test(span.text) && span.size < before.size * 0.8;
  return shift > (level === 'base' ? 0.25 : 0.1) || (isSmallDigit && !isSpaced(before, span));
}

/** Some typesetters draw an accent and its letter apart. */
function withAccents(text: string): string {
  return text
    .replace(/([cC])¸/g, '$1\u0327')
    .replace(/([´˜ˆ¨¸])([aeiouncıAEIOUNC])/g, (_pair, accent: string, letter: string) =>
      letter.replace('ı', 'i').concat(ACCENTS[accent] ?? ''),
    )
    .normalize('NFC');
}
