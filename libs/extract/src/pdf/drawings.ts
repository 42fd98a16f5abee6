import { getResolvedPDFJS } from 'unpdf';
import type { Graphic } from '../page/span.js';
import type { PdfPage } from './open-pdf.js';

type Matrix = ArrayLike<number>;

const UNIT_SQUARE = [0, 0, 1, 1];
const INVISIBLE_TEXT = 3;
const MAX_GRAPHICS = 5_000;

/** Where a page draws pictures and paths, and whether it hides text, as a searchable scan does. */
export async function drawingsOf(page: PdfPage, viewport: Matrix) {
  const { OPS } = await getResolvedPDFJS();
  const images = [OPS.paintImageXObject, OPS.paintInlineImageXObject, OPS.paintImageMaskXObject];
  const fills = [OPS.fill, OPS.eoFill];
  const { fnArray, argsArray } = await page.getOperatorList();
  const graphics: Graphic[] = [];
  let state = { matrix: viewport, isWhite: false };
  const saved: (typeof state)[] = [];
  let hasHiddenText = false;

  for (const [index, operator] of fnArray.entries()) {
    const args = argsArray[index] as unknown[];
    if (operator === OPS.save) saved.push(state);
    else if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd)
      state = saved.pop() ?? state;
    else if (operator === OPS.transform)
      state = { ...state, matrix: times(state.matrix, args as number[]) };
    else if (operator === OPS.paintFormXObjectBegin) {
      saved.push(state);
      if (args[0]) state = { ...state, matrix: times(state.matrix, args[0] as Matrix) };
    } else if (operator === OPS.setFillRGBColor)
      state = { ...state, isWhite: args[0] === '#ffffff' };
    else if (operator === OPS.setTextRenderingMode) hasHiddenText ||= args[0] === INVISIBLE_TEXT;
    else if (images.includes(operator)) graphics.push(placed(UNIT_SQUARE, state.matrix, true));
    else if (operator === OPS.paintSolidColorImageMask)
      graphics.push(placed(UNIT_SQUARE, state.matrix, false));
    else if (operator === OPS.constructPath) {
      const [paint, , bounds] = args as [number, unknown, Matrix | null];
      const isUnseen = paint === OPS.endPath || (state.isWhite && fills.includes(paint));
      if (bounds && !isUnseen) graphics.push(placed(bounds, state.matrix, false));
    }
  }
  // A map has a path for every coast, and an even sample of them marks the same lines.
  const stride = Math.ceil(graphics.length / MAX_GRAPHICS);
  const sample = graphics.filter(({ isImage }, index) => isImage || index % stride === 0);
  return { graphics: sample, hasHiddenText };
}

function times(outer: Matrix, inner: Matrix): number[] {
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = Array.from(outer);
  const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = Array.from(inner);
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ];
}

function placed(bounds: Matrix, matrix: Matrix, isImage: boolean): Graphic {
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = Array.from(bounds);
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = Array.from(matrix);
  const xs = [a * x0 + c * y0, a * x0 + c * y1, a * x1 + c * y0, a * x1 + c * y1];
  const ys = [b * x0 + d * y0, b * x0 + d * y1, b * x1 + d * y0, b * x1 + d * y1];
  const [left, right] = [Math.min(...xs) + e, Math.max(...xs) + e];
  return { left, right, top: Math.min(...ys) + f, bottom: Math.max(...ys) + f, isImage };
}
