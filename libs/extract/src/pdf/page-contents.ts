import { getResolvedPDFJS } from 'unpdf';
import type { Box } from '../page/span.js';
import type { DrawnGlyph } from './drawn-glyph.js';
import type { FontData, GlyphData } from './font-data.js';
import { Font } from './font.js';
import { IDENTITY, type Matrix, matrixOf, placed, times } from './matrix.js';
import type { PdfPage } from './open-pdf.js';
import { TextPen } from './text-pen.js';

/** A picture or a path. `order` counts the glyphs that were drawn before it. */
export interface Drawing extends Box {
  paint: 'image' | 'fill' | 'white' | 'stroke';
  order: number;
}

export interface Contents {
  glyphs: DrawnGlyph[];
  drawings: Drawing[];
}

type Operators = Awaited<ReturnType<typeof getResolvedPDFJS>>['OPS'];
type Handlers = Partial<Record<keyof Operators, (...args: never[]) => void>>;

const UNIT_SQUARE = [0, 0, 1, 1];
const WHITE = '#ffffff';

/** A function that tells what a page draws, as seen through a viewport. */
export async function contentsOf(page: PdfPage): Promise<(viewport: number[]) => Contents> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const fonts = new Map<string, Font>();
  for (const [index, operator] of fnArray.entries()) {
    const [id] = operator === OPS.setFont ? (argsArray[index] as [string]) : [];
    if (id === undefined || fonts.has(id)) continue;
    const data = await new Promise<FontData>((resolve) => {
      page.commonObjs.get(id, resolve);
    });
    fonts.set(id, new Font(data, page.commonObjs));
  }
  return (viewport) => {
    const contents: Contents = { glyphs: [], drawings: [] };
    const named = Object.entries(handlersFor(contents, matrixOf(viewport), fonts, OPS));
    const handlers = new Map(named.map(([name, act]) => [OPS[name as keyof Operators], act]));
    for (const [index, operator] of fnArray.entries())
      handlers.get(operator)?.(...((argsArray[index] ?? []) as never[]));
    return contents;
  };
}

function handlersFor(
  { glyphs, drawings }: Contents,
  viewport: Matrix,
  fonts: ReadonlyMap<string, Font>,
  OPS: Operators,
): Handlers {
  let state = { matrix: viewport, isWhite: false, pen: new TextPen() };
  const saved: (typeof state)[] = [];
  const save = () => saved.push({ ...state, pen: state.pen.copy() });
  const restore = () => (state = saved.pop() ?? state);
  const transform = (matrix: unknown) => (state.matrix = times(state.matrix, matrixOf(matrix)));
  const draw = (corners: ArrayLike<number>, paint: Drawing['paint']) =>
    drawings.push({ ...placed(Array.from(corners), state.matrix), paint, order: glyphs.length });
  const drawImage = () => draw(UNIT_SQUARE, 'image');

  return {
    save,
    restore,
    transform: (...matrix: number[]) => transform(matrix),
    paintFormXObjectBegin: (matrix: unknown) => {
      save();
      transform(matrix);
    },
    paintFormXObjectEnd: restore,
    beginGroup: save,
    endGroup: restore,
    beginAnnotation: (_id: string, _rect: unknown, outer: unknown, inner: unknown) => {
      state = { matrix: times(viewport, matrixOf(outer)), isWhite: false, pen: new TextPen() };
      transform(inner);
    },
    setFillRGBColor: (colour: string) => (state.isWhite = colour === WHITE),
    setFillColorN: () => (state.isWhite = false),

    paintImageXObject: drawImage,
    paintInlineImageXObject: drawImage,
    paintImageMaskXObject: drawImage,
    paintSolidColorImageMask: () => draw(UNIT_SQUARE, state.isWhite ? 'white' : 'fill'),
    constructPath: (paint: number, _path: unknown, bounds: ArrayLike<number> | null) => {
      if (!bounds || paint === OPS.endPath) return;
      if (paint === OPS.stroke || paint === OPS.closeStroke) draw(bounds, 'stroke');
      else if (!state.isWhite) draw(bounds, 'fill');
      else draw(bounds, paint === OPS.fill || paint === OPS.eoFill ? 'white' : 'stroke');
    },

    beginText: () => state.pen.start(IDENTITY),
    setTextMatrix: (matrix: unknown) => state.pen.start(matrixOf(matrix)),
    setFont: (id: string, size: number) => Object.assign(state.pen, { font: fonts.get(id), size }),
    setCharSpacing: (spacing: number) => (state.pen.charSpacing = spacing),
    setWordSpacing: (spacing: number) => (state.pen.wordSpacing = spacing),
    setHScale: (percent: number) => (state.pen.scale = percent / 100),
    setLeading: (leading: number) => (state.pen.leading = leading),
    setTextRise: (rise: number) => (state.pen.rise = rise),
    setTextRenderingMode: (mode: number) => (state.pen.mode = mode),
    moveText: (x: number, y: number) => state.pen.move(x, y),
    setLeadingMoveText: (x: number, y: number) => {
      state.pen.leading = -y;
      state.pen.move(x, y);
    },
    nextLine: () => state.pen.move(0, -state.pen.leading),
    showText: (shown: (GlyphData | number)[]) =>
      state.pen.show(shown, state.matrix, state.isWhite, glyphs),
  };
}
