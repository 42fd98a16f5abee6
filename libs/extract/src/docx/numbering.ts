import { unknownMarkup } from '../layer/doubts.js';
import { childAt, descendantsOf, type Element, elementsIn } from '../markup/element.js';
import { countLabel, type Counting } from '../markup/count-label.js';
import type { Piece } from '../markup/pieces.js';
import { isOn, valueAt } from './properties.js';
import type { Styles } from './styles.js';

interface List {
  /** Lists with one definition count on from each other. */
  definition: Element;
  levels: (Element | undefined)[];
  /** The numbers that it starts again from, until they are used. */
  restarts: Map<number, number>;
}

/** The last number given at each level, where there is one. */
type Counts = (number | undefined)[];

const LEVELS = 9;
const COUNTINGS: Record<string, Counting | undefined> = {
  decimal: '1',
  decimalZero: '01',
  decimalHalfWidth: '1',
  lowerLetter: 'a',
  upperLetter: 'A',
  lowerRoman: 'i',
  upperRoman: 'I',
};

/** Word keeps a list's labels out of its text, and counts them as it shows the document. */
export class Numbering {
  private readonly lists = new Map<string | undefined, List>();
  private readonly counts = new Map<Element, Counts>();

  constructor(
    part: Element | undefined,
    private readonly styles: Styles,
  ) {
    const byId = (name: string) =>
      new Map(elementsIn(part, name).map((one) => [one.attributes[`${name}Id`], one]));
    const [definitions, lists] = [byId('abstractNum'), byId('num')];
    const definitionOf = (list: Element | undefined) =>
      definitions.get(valueAt(list, 'abstractNumId'));
    const byStyle = new Map(
      [...definitions.values()].map((one) => [valueAt(one, 'styleLink'), one]),
    );
    for (const [id, list] of lists) {
      let definition = definitionOf(list);
      // A definition may only point to a numbering style, whose own list has the levels.
      const link = valueAt(definition, 'numStyleLink');
      if (link !== undefined) {
        const linked = valueAt(styles.chain(link, 'numbering')[0], 'pPr', 'numPr', 'numId');
        definition = byStyle.get(link) ?? definitionOf(lists.get(linked));
      }
      if (definition) this.lists.set(id, listOf(list, definition));
    }
  }

  /** The label of the next paragraph of a list, or nothing for any other paragraph. */
  next(paragraph: Element): Piece | undefined {
    const id = this.styles.ofParagraph(paragraph, 'numPr', 'numId')?.attributes.val;
    const list = id === '0' ? undefined : this.lists.get(id);
    if (!list) return undefined;
    const depth = this.depthOf(paragraph, list);
    const level = list.levels[depth];
    if (!level) return undefined;
    const counts = this.advance(list, depth);
    if (formatOf(level) === 'bullet') {
      return valueAt(level, 'lvlText')?.trim() === '' ? undefined : { text: '•' };
    }
    const isLegal = isOn(childAt(level, 'isLgl')?.attributes);
    let doubt: string | undefined;
    const text = (valueAt(level, 'lvlText') ?? '').replace(/%([1-9])/g, (_field, digit: string) => {
      const index = Number(digit) - 1;
      const format = isLegal ? 'decimal' : formatOf(list.levels[index]);
      const count = counts[index] ?? startOf(list.levels[index]);
      if (format === 'none') return '';
      if (format === 'ordinal') return `${count}º`;
      if (!COUNTINGS[format]) doubt = unknownMarkup(`numbering in ${format}`);
      return countLabel(count, COUNTINGS[format] ?? '1');
    });
    return text === '' ? undefined : { text, doubt };
  }

  /** A style's level is the one that names the style. */
  private depthOf(paragraph: Element, { levels }: List): number {
    const own = valueAt(paragraph, 'pPr', 'numPr', 'ilvl');
    if (own !== undefined) return Number(own);
    const style = valueAt(paragraph, 'pPr', 'pStyle') ?? '';
    const linked = levels.findIndex((level) => valueAt(level, 'pStyle') === style);
    const inherited = this.styles.ofParagraph(paragraph, 'numPr', 'ilvl')?.attributes.val;
    return linked >= 0 ? linked : Number(inherited ?? 0);
  }

  private advance({ definition, levels, restarts }: List, depth: number): Counts {
    const counts = this.counts.get(definition) ?? [];
    this.counts.set(definition, counts);
    for (let above = 0; above < depth; above++) counts[above] ??= startOf(levels[above]);
    counts[depth] = restarts.get(depth) ?? (counts[depth] ?? startOf(levels[depth]) - 1) + 1;
    restarts.delete(depth);
    for (let below = depth + 1; below < LEVELS; below++) {
      const restartsAfter = Number(valueAt(levels[below], 'lvlRestart') ?? below);
      if (depth < restartsAfter) counts[below] = undefined;
    }
    return counts;
  }
}

function listOf(list: Element, definition: Element): List {
  const levels: List['levels'] = Array.from({ length: LEVELS });
  const restarts = new Map<number, number>();
  for (const owner of [...elementsIn(definition, 'lvl'), ...elementsIn(list, 'lvlOverride')]) {
    const depth = Number(owner.attributes.ilvl);
    const level = owner.name === 'lvl' ? owner : childAt(owner, 'lvl');
    const restart = valueAt(owner, 'startOverride');
    if (level && depth in levels) levels[depth] = level;
    if (restart !== undefined) restarts.set(depth, Number(restart));
  }
  return { definition, levels, restarts };
}

/** A custom format comes first, and its fallback last. */
function formatOf(level: Element | undefined): string {
  return descendantsOf(level, 'numFmt').at(-1)?.attributes.val ?? 'decimal';
}

function startOf(level: Element | undefined): number {
  return Number(valueAt(level, 'start') ?? 0);
}
