import { headingMark } from '../exam/heading-marks.js';
import { partLabels } from '../exam/parts/part-labels.js';
import { answerIn } from '../exam/printed-answer.js';
import type { PlacedLine } from './block-lines.js';
import type { Box, Graphic } from './span.js';

/** In points. */
const THICKEST_RULE = 2;
const TOUCHING = 1.5;
/** More rules than this are a drawing. */
const MOST_RULES = 600;
/** In ems: an empty frame this wide is a space for the answer. */
const ANSWER_BOX = 20;

interface Frame extends Box {
  graphics: Graphic[];
}

/**
 * A page's graphics without the frames around solutions, answer spaces and tables of parts. The
 * lines in a solution's frame get that role.
 */
export function withoutFrames(
  lines: readonly PlacedLine[],
  graphics: readonly Graphic[],
): Graphic[] {
  const frames = framesOf(graphics);
  const solutions = frames.filter((frame) => opensSolution(linesIn(frame, lines)[0]));
  const decoration = new Set<Graphic>();
  for (const frame of frames) {
    const inside = linesIn(frame, lines);
    const isSolution = solutions.includes(frame) || goesOn(frame, inside, lines, solutions);
    if (isSolution) for (const { line } of inside) line.role = 'solution';
    if (isSolution || isLayout(frame, inside, lines[0]?.size ?? 0))
      for (const graphic of frame.graphics) decoration.add(graphic);
  }
  return graphics.filter((graphic) => !decoration.has(graphic));
}

const opensSolution = (placed: PlacedLine | undefined) =>
  placed !== undefined && answerIn(placed.line)?.start === 0;

/** A solution that a column's end has cut goes on in a frame as wide as the others. */
function goesOn(
  frame: Frame,
  [first]: readonly PlacedLine[],
  lines: readonly PlacedLine[],
  solutions: readonly Frame[],
): boolean {
  const isAsWide = ({ left, right }: Box) =>
    Math.abs(right - left - frame.right + frame.left) < TOUCHING;
  if (first?.line.after !== 'column' || !solutions.some(isAsWide)) return false;
  const before = lines[lines.indexOf(first) - 1];
  return !before || solutions.some((one) => linesIn(one, [before]).length > 0);
}

function isLayout(frame: Frame, inside: readonly PlacedLine[], size: number): boolean {
  const isBox = frame.graphics.every(
    ({ left, right, top, bottom }) =>
      frame.graphics.length === 1 ||
      Math.min(right - frame.left, frame.right - left, bottom - frame.top, frame.bottom - top) <
        THICKEST_RULE * 2,
  );
  if (inside.length === 0) return isBox && frame.right - frame.left > size * ANSWER_BOX;
  const isLabelled = ({ line: { text } }: PlacedLine) =>
    headingMark(text) !== undefined || partLabels(text.slice(0, 12))[0]?.place === 'start';
  const isSentence = ({ line }: PlacedLine) => /(?:\p{L}+ ){4}/u.test(line.text);
  if (inside.some(({ line }) => line.text.includes('\t'))) return false;
  if (isBox) return frame.graphics.length > 1 && inside.some(isSentence);
  return (
    inside.length > 1 &&
    inside.every(
      (one, index) => isLabelled(one) || (index > 0 && isSentence(inside[index - 1] as PlacedLine)),
    )
  );
}

function linesIn(frame: Box, lines: readonly PlacedLine[]): PlacedLine[] {
  return lines.filter(
    ({ left, y }) =>
      left >= frame.left - 1 && left < frame.right && y > frame.top && y < frame.bottom,
  );
}

/** Each filled or stroked box, and each set of rules that touch. */
function framesOf(graphics: readonly Graphic[]): Frame[] {
  const drawn = graphics.filter(({ isImage }) => !isImage);
  if (drawn.length > MOST_RULES) return [];
  const isRule = ({ left, right, top, bottom }: Box) =>
    Math.min(right - left, bottom - top) <= THICKEST_RULE;
  let frames: Frame[] = [];
  for (const rule of drawn.filter(isRule)) {
    const joined = frames.filter((frame) => frame.graphics.some((other) => touches(rule, other)));
    frames = frames.filter((frame) => !joined.includes(frame));
    frames.push(frameOf([rule, ...joined.flatMap((frame) => frame.graphics)]));
  }
  const boxes = drawn.filter((graphic) => !isRule(graphic)).map((box) => frameOf([box]));
  const isAlone = (box: Frame) =>
    !drawn.some((other) => other !== box.graphics[0] && touches(box, other));
  return [...frames.filter((frame) => frame.graphics.length >= 4), ...boxes.filter(isAlone)];
}

function touches(one: Box, other: Box): boolean {
  return (
    one.left < other.right + TOUCHING &&
    other.left < one.right + TOUCHING &&
    one.top < other.bottom + TOUCHING &&
    other.top < one.bottom + TOUCHING
  );
}

function frameOf(graphics: Graphic[]): Frame {
  return {
    left: Math.min(...graphics.map(({ left }) => left)),
    right: Math.max(...graphics.map(({ right }) => right)),
    top: Math.min(...graphics.map(({ top }) => top)),
    bottom: Math.max(...graphics.map(({ bottom }) => bottom)),
    graphics,
  };
}
