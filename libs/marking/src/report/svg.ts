import { escapeMarkup } from '@quaestio/contracts/internal';

const WIDTH = 400;
const HEIGHT = 250;
const LETTER = { width: 7, height: 11 };
const AREA = { left: 52, top: 22, width: 332, height: 184 };

/** The plots' colours, which suit a light page and a dark one. Their text takes the page's colour. */
export const PLOT_CSS = `
.plot text { fill: currentColor; font-size: 11px; }
.plot-grid { stroke: currentColor; opacity: 0.15; }
.plot-main { fill: #3b76d6; }
.plot-weak { fill: #9aa4b5; }
.plot-flagged { fill: #d9541e; }
`;

type Attributes = Record<string, string | number>;

/** From shares of the plot's width and height to the picture's coordinates. */
export const x = (share: number) => Math.round((AREA.left + share * AREA.width) * 10) / 10;
export const y = (share: number) => Math.round((AREA.top + (1 - share) * AREA.height) * 10) / 10;

export function element(name: string, attributes: Attributes, markup = ''): string {
  const written = Object.entries(attributes).map(
    ([attribute, value]) => ` ${attribute}="${escapeMarkup(String(value))}"`,
  );
  return `<${name}${written.join('')}>${markup}</${name}>`;
}

export function label(text: string, attributes: Attributes): string {
  return element('text', { 'text-anchor': 'middle', ...attributes }, escapeMarkup(text));
}

interface Placed {
  text: string;
  x: number;
  y: number;
}

/** The labels, less any that would run into an earlier one. */
export function labelsApart(wanted: readonly Placed[]): string[] {
  const overlap = (one: Placed, other: Placed) =>
    Math.abs(one.y - other.y) < LETTER.height &&
    Math.abs(one.x - other.x) < (LETTER.width * (one.text.length + other.text.length + 1)) / 2;
  const placed: Placed[] = [];
  for (const one of wanted) if (!placed.some((other) => overlap(one, other))) placed.push(one);
  return placed.map(({ text, ...place }) => label(text, place));
}

export function tooltip(text: string): string {
  return element('title', {}, escapeMarkup(text));
}

export function bar(kind: string, from: number, to: number, height: number, note: string): string {
  const size = { width: (x(to) - x(from)).toFixed(1), height: (y(0) - y(height)).toFixed(1) };
  return element('rect', { class: kind, x: x(from), y: y(height), ...size }, tooltip(note));
}

export interface Axis {
  name: string;
  /** Each label, with its place as a share of the axis. */
  ticks: [number, string][];
}

export function plot(title: string, across: Axis, up: Axis, marks: string[]): string {
  const grid = up.ticks.flatMap(([share, text]) => [
    element('path', { class: 'plot-grid', d: `M${x(0)} ${y(share)}H${x(1)}` }),
    label(text, { x: x(0) - 6, y: y(share) + 4, 'text-anchor': 'end' }),
  ]);
  const legends = [
    ...across.ticks.map(([share, text]) => label(text, { x: x(share), y: y(0) + 16 })),
    label(across.name, { x: x(0.5), y: HEIGHT - 8 }),
    label(up.name, { transform: `translate(11 ${y(0.5)}) rotate(-90)` }),
  ];
  const frame = {
    xmlns: 'http://www.w3.org/2000/svg',
    class: 'plot',
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: 'img',
    'aria-label': title,
  };
  return element('svg', frame, [...grid, ...marks, ...legends].join(''));
}
