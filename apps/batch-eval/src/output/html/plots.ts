import type { ConfidenceBin, RiskPoint } from '@quaestio/verifier';
import { html } from 'hono/html';
import { percent } from '../plain-text.js';

const AREA = { left: 52, top: 12, width: 330, height: 220 };
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];

const x = (share: number) => Math.round(AREA.left + share * AREA.width);
const y = (share: number) => Math.round(AREA.top + (1 - share) * AREA.height);

export function calibrationPlot(bins: readonly ConfidenceBin[]) {
  const marks = bins.map(({ lower, upper, accuracy, average_confidence, evaluated }) => {
    if (accuracy === null || average_confidence === null) return '';
    const bar = html`<rect
      class="bar"
      x="${x(lower) + 2}"
      y="${y(accuracy)}"
      width="${x(upper) - x(lower) - 4}"
      height="${y(0) - y(accuracy)}"
    />`;
    const note = `${percent(accuracy)} of ${evaluated} correct, at a mean confidence of ${percent(average_confidence)}`;
    const count = html`<text x="${x((lower + upper) / 2)}" y="${y(0) - 6}">n = ${evaluated}</text>`;
    return html`${bar}${count}${dot(average_confidence, accuracy, note)}`;
  });
  return figure({
    title: 'Calibration',
    caption: 'A point below the diagonal was more confident than it was right.',
    axes: ['Confidence', 'Accuracy'],
    marks: html`<path class="ideal" d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" />${marks}`,
  });
}

export function riskCoveragePlot(points: readonly RiskPoint[]) {
  const line = points.map(({ coverage, risk }) => `${x(coverage)},${y(risk)}`).join(' ');
  const dots = points.map(({ confidence, coverage, risk }) =>
    dot(
      coverage,
      risk,
      `At a confidence of ${confidence} or more: ${percent(coverage)} answered, ${percent(risk)} of them not correct`,
    ),
  );
  return figure({
    title: 'Risk and coverage',
    caption: 'How the share of misses grows as less confident answers are let in.',
    axes: ['Coverage', 'Risk'],
    marks: html`<polyline class="curve" points="${line}" />${dots}`,
  });
}

function dot(across: number, up: number, note: string) {
  return html`<circle class="dot" cx="${x(across)}" cy="${y(up)}" r="4"
    ><title>${note}</title></circle
  >`;
}

function figure(plot: { title: string; caption: string; axes: [string, string]; marks: unknown }) {
  const grid = TICKS.map(
    (tick) =>
      html`<path class="grid" d="M${x(0)} ${y(tick)}H${x(1)}" />
        <text x="${x(0) - 18}" y="${y(tick) + 4}">${tick * 100}%</text>
        <text x="${x(tick)}" y="${y(0) + 18}">${tick * 100}%</text>`,
  );
  return html`<figure>
    <h2>${plot.title}</h2>
    <svg viewBox="0 0 400 275" role="img" aria-label="${plot.title}">
      ${grid}${plot.marks}
      <text x="${x(0.5)}" y="${y(0) + 38}">${plot.axes[0]}</text>
      <text transform="translate(10 ${y(0.5)}) rotate(-90)">${plot.axes[1]}</text>
    </svg>
    <figcaption>${plot.caption}</figcaption>
  </figure>`;
}
