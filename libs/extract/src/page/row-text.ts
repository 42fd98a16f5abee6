import { DOUBTS, UNMAPPED } from '../layer/doubts.js';
import { type Run, textRun } from '../layer/run.js';
import { scriptText } from '../layer/script-text.js';
import { isSpaced, rightOf, type Span } from './span.js';

type Level = 'base' | 'raised' | 'lowered';

interface Piece extends Span {
  level: Level;
}

const CELL_GAP = 1.6;

/** The runs of the spans around one baseline, each with what is doubtful about it. */
export function rowRuns(spans: readonly Span[], main: Span, isOcr: boolean): Run[] {
  const sorted = spans.toSorted((one, other) => one.x - other.x);
  const pieces = piecesOf(isOcr ? sorted : withFractions(sorted, main), main, isOcr);
  const runs: Run[] = [];
  const write = (text: string, doubt?: string) => {
    const last = runs.at(-1);
    if (last?.kind === 'text' && last.doubt === doubt) last.text += text;
    else runs.push(textRun(text, doubt));
  };
  pieces.forEach((piece, index) => {
    const before = pieces[index - 1];
    const isDetached = !before || isSpaced(before, piece);
    if (before && piece.x - rightOf(before) > CELL_GAP * main.size) write('\t');
    else if (before && (isDetached || isOcr)) write(' ');
    const isLoose = piece.level !== 'base' && (isDetached || Boolean(piece.reach ?? before?.reach));
    const doubt = piece.doubt ?? (isLoose ? DOUBTS.stacked : undefined);
    if (piece.reach) runs.push({ ...textRun(piece.text, doubt), kind: 'formula' });
    else {
      const written =
        piece.level === 'base'
          ? piece.text
          : scriptText(piece.text, piece.level, runs.at(-1)?.text);
      const text = written.replace(UNMAPPED, '\ufffd');
      write(text, doubt ?? textDoubt(text, isOcr));
    }
  });
  return runs.map((run) => ({ ...run, text: run.text.normalize('NFC') }));
}

function textDoubt(text: string, isOcr: boolean): string | undefined {
  if (text.includes('\ufffd')) return DOUBTS.glyphs;
  // A radical's bar and a tall bracket's reach are drawn, so the text does not say what they cover.
  return !isOcr && /[√∛∜∫∑∏⎛-⎭¯‾]/.test(text) ? DOUBTS.stacked : undefined;
}

function piecesOf(spans: readonly Span[], main: Span, isOcr: boolean): Piece[] {
  const pieces: Piece[] = [];
  for (const span of spans) {
    const before = pieces.at(-1);
    const piece: Piece = { ...span, level: isOcr ? 'base' : levelOf(span, main, before) };
    if (before && !isOcr && isStacked(before, piece, main)) {
      before.doubt ??= DOUBTS.stacked;
      piece.doubt ??= DOUBTS.stacked;
    }
    if (before && continuesScript(before, piece)) {
      before.text += span.text;
      before.width = rightOf(span) - before.x;
      before.doubt ??= piece.doubt;
    } else pieces.push(piece);
  }
  return pieces;
}

function continuesScript(before: Piece, piece: Piece): boolean {
  return (
    piece.level !== 'base' &&
    piece.level === before.level &&
    !(piece.reach ?? before.reach) &&
    piece.x - rightOf(before) < piece.size
  );
}

/** Writes text that stands centred above other text, clear of the baseline, as a fraction. */
function withFractions(sorted: readonly Span[], main: Span): Span[] {
  const isOff = ({ y, reach }: Span) => !reach && Math.abs(y - main.y) > main.size * 0.2;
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
    return {
      ...main,
      reach: undefined,
      text: `${above.text}/${below.text}`,
      x,
      width,
      doubt: DOUBTS.stacked,
    };
  });
}

function term(spans: Span[]): Span | undefined {
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return undefined;
  const text = piecesOf(spans, first, false)
    .map((run) => (run.level === 'base' ? run.text : scriptText(run.text, run.level)))
    .join('');
  const grouped = /^[-−]?(?:[\d.,]+|\p{L})$/u.test(text) ? text : `(${text})`;
  return { ...first, text: grouped, width: rightOf(last) - first.x };
}

function levelOf(span: Span, main: Span, before: Piece | undefined): Level {
  if (span.reach && span.size > main.size * 0.85) return 'base';
  const rise = (main.y - span.y) / main.size;
  const isSmall = span.size < main.size * 0.88;
  const touches = before !== undefined && !isSpaced(before, span);
  if (Math.abs(rise) < (isSmall ? 0.08 : 0.18)) return 'base';
  if (!before || !(isSmall || touches)) return 'base';
  return rise > 0 ? 'raised' : 'lowered';
}

/** A word processor centres a formula beside its text, and columns share no baseline. */
function isFreeOf(before: Span, span: Span, main: Span): boolean {
  const gap = (span.x - rightOf(before)) / main.size;
  const [formula, text] = before.reach ? [before, span] : [span, before];
  const isLabelOrProse = /\p{L}{2}|^[.,;:?]|^\(?\w{1,3}[.)]$/u.test(text.text);
  return gap > CELL_GAP || (gap > -0.1 && Boolean(formula.reach) && !text.reach && isLabelOrProse);
}

function isStacked(before: Piece, span: Piece, main: Span): boolean {
  const { level } = span;
  const shift = Math.abs(span.y - before.y) / main.size;
  // Formulas that touch would have been read as one, had they stood in one row.
  if (before.reach && span.reach && !isSpaced(before, span)) return true;
  if (level === 'base' && before.level === 'base' && isFreeOf(before, span, main)) return false;
  const overlaps = rightOf(before) - span.x > Math.min(before.width, span.width) * 0.5;
  if (level !== before.level) return overlaps || (level !== 'base' && before.level !== 'base');
  const isSmallDigit = level === 'base' && /^\d/.test(span.text) && span.size < before.size * 0.8;
  return shift > (level === 'base' ? 0.25 : 0.1) || (isSmallDigit && !isSpaced(before, span));
}
