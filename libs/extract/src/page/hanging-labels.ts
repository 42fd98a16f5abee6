import { rightOf, type Segment } from './span.js';

const LONE_LABEL = /^(?:\d{1,3}|\(?[a-z]|[ivx]{2,4}|\d{1,2}\.\d{1,2})[.)]-?$/;
/** In ems. */
const FURTHEST_TEXT = 3.5;

/** Joins each label that hangs in the margin to its text, so that no gutter is found between them. */
export function withHangingLabels(segments: readonly Segment[]): Segment[] {
  const joined: Segment[] = [];
  for (const segment of segments) {
    const label = joined.at(-1);
    const gap = label ? segment.x - rightOf(label) : 0;
    const hangs =
      label !== undefined &&
      LONE_LABEL.test(label.text) &&
      !LONE_LABEL.test(segment.text) &&
      Math.abs(label.y - segment.y) < label.size / 4 &&
      gap > 0 &&
      gap < label.size * FURTHEST_TEXT;
    if (!hangs) joined.push(segment);
    else {
      joined[joined.length - 1] = {
        ...label,
        text: `${label.text} ${segment.text}`,
        width: rightOf(segment) - label.x,
        spans: [...label.spans, ...segment.spans],
      };
    }
  }
  return joined;
}
