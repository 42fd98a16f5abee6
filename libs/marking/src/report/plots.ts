import type { ItemAnalysis, ItemStatistics, Language } from '@quaestio/contracts';
import { figure, percent, phrase, WORDS } from '../words/words.js';
import { type Axis, bar, element, label, labelsApart, plot, tooltip, x, y } from './svg.js';

export interface Plot {
  title: string;
  /** An `<svg>` element with no style or script. Its classes are those of `PLOT_CSS`. */
  svg: string;
}

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const PERCENTS: Axis['ticks'] = QUARTERS.map((share) => [share, percent(share)]);
/** Past this many questions, only the flagged ones are named. */
const NAMED_ITEMS = 40;
const LABEL_CHARS = 10;

/** How many pupils got each total. */
export function spreadPlot({ spread }: ItemAnalysis, language: Language = 'en'): Plot {
  const words = WORDS[language].plots;
  const top = 4 * Math.ceil(Math.max(1, ...spread.map(({ pupils }) => pupils)) / 4);
  const edge = (index: number) => index / spread.length;
  const bars = spread.map(({ lower, upper, pupils }, index) => {
    const note = `[${figure(lower, language)}; ${figure(upper, language)}): ${pupils}`;
    return bar('plot-main', edge(index + 0.05), edge(index + 0.95), pupils / top, note);
  });
  const step = Math.ceil(spread.length / 11);
  const ticks = spread
    .map(({ lower }, index): [number, string] => [edge(index), figure(lower, language)])
    .filter((_tick, index) => index % step === 0);
  const counts = QUARTERS.map((share): [number, string] => [share, String(share * top)]);
  return titled(
    words.spread,
    { name: words.points, ticks },
    { name: words.pupils, ticks: counts },
    bars,
  );
}

/** Each question as a dot: the easy ones to the right, and those that discriminate well at the top. */
export function itemsPlot({ items }: ItemAnalysis, language: Language = 'en'): Plot {
  const words = WORDS[language].plots;
  const { height, ticks } = correlationScale(items, language);
  const dots = items.map((item) => ({
    item,
    isSuspect: item.flags.includes('likely_key') || item.flags.includes('reversed'),
    cx: x(item.difficulty),
    cy: y(height(item.item_rest ?? 0)),
  }));
  const circles = dots.map(
    ({ item: { question_id, difficulty, item_rest }, isSuspect, cx, cy }) => {
      const rest = item_rest === null ? '–' : figure(item_rest, language);
      const note = tooltip(`${question_id}: ${percent(difficulty)}; ${rest}`);
      return element(
        'circle',
        { class: isSuspect ? 'plot-flagged' : 'plot-main', cx, cy, r: 3.5 },
        note,
      );
    },
  );
  const named = dots
    .filter(({ item }) => item.flags.length > 0 || items.length <= NAMED_ITEMS)
    .sort((one, other) => Number(other.isSuspect) - Number(one.isSuspect))
    .map(({ item, cx, cy }) => ({ text: shortened(item.question_id), x: cx, y: cy - 6 }));
  return titled(
    words.items,
    { name: words.difficulty, ticks: PERCENTS },
    { name: words.itemRest, ticks },
    [...circles, ...labelsApart(named)],
  );
}

/** In quarters, from 0 to 0.5 or as far as the questions reach, with room for a label on top. */
function correlationScale(items: readonly ItemStatistics[], language: Language) {
  const correlations = items.map(({ item_rest }) => item_rest ?? 0);
  const lowest = correlations.reduce((least, one) => Math.min(least, one), 0);
  const highest = correlations.reduce((most, one) => Math.max(most, one + 0.05), 0.5);
  const [floor, top] = [Math.floor(4 * lowest) / 4, Math.ceil(4 * highest) / 4];
  const height = (value: number) => (value - floor) / (top - floor);
  const values = Array.from({ length: 4 * (top - floor) + 1 }, (_tick, step) => floor + step / 4);
  const ticks: Axis['ticks'] = values.map((value) => [height(value), figure(value, language)]);
  return { height, ticks };
}

/** How the strong and the weak pupils chose among one question's options. */
export function optionsPlot(item: ItemStatistics, language: Language = 'en'): Plot {
  const words = WORDS[language].plots;
  const edge = (index: number) => index / item.options.length;
  const bars = item.options.flatMap(({ strong, weak }, index) => [
    bar(
      'plot-main',
      edge(index + 0.15),
      edge(index + 0.5),
      strong,
      `${words.strong}: ${percent(strong)}`,
    ),
    bar(
      'plot-weak',
      edge(index + 0.5),
      edge(index + 0.85),
      weak,
      `${words.weak}: ${percent(weak)}`,
    ),
  ]);
  const ticks = item.options.map(({ option, is_key }, index): [number, string] => [
    edge(index + 0.5),
    is_key ? `${shortened(option)} (${words.key})` : shortened(option),
  ]);
  const legend = [swatch('plot-main', words.strong, 0), swatch('plot-weak', words.weak, 0.35)];
  const title = phrase(words.options, { id: item.question_id }, language);
  return titled(title, { name: '', ticks }, { name: words.pupils, ticks: PERCENTS }, [
    ...bars,
    ...legend,
  ]);
}

function titled(title: string, across: Axis, up: Axis, marks: string[]): Plot {
  return { title, svg: plot(title, across, up, marks) };
}

function swatch(kind: string, name: string, share: number): string {
  const square = element('rect', { class: kind, x: x(share), y: 3, width: 10, height: 10 });
  return square + label(name, { x: x(share) + 14, y: 12, 'text-anchor': 'start' });
}

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > LABEL_CHARS
    ? `${characters.slice(0, LABEL_CHARS - 1).join('')}…`
    : text;
}
