import { type Attributes, childAt, type Element, elementsIn } from '../markup/element.js';

/** The attributes of each property of a run or a paragraph, by its name. */
export type Properties = Record<string, Attributes | undefined>;

export function propertiesOf(...holders: (Element | undefined)[]): Properties {
  const listed = holders.flatMap((holder) => elementsIn(holder));
  // Text with no fill shows as white text does.
  const unfilled = listed.some((one) => one.name === 'textFill' && childAt(one, 'noFill'));
  const properties = Object.fromEntries(listed.map(({ name, attributes }) => [name, attributes]));
  return unfilled ? { ...properties, color: { val: 'FFFFFF' } } : properties;
}

/** A switch is on where it stands with no value. */
export function isOn(property: Attributes | undefined): boolean {
  return property !== undefined && !['0', 'false', 'off'].includes(property.val ?? '');
}

export function valueAt(parent: Element | undefined, ...path: string[]): string | undefined {
  return childAt(parent, ...path)?.attributes.val;
}

/** The later outrank the earlier. A run has a font for each kind of character, set one by one. */
export function overlaid(...layers: Properties[]): Properties {
  return layers.reduce((under, over) => {
    const fonts = { ...under.rFonts };
    if (over.rFonts?.ascii) delete fonts.asciiTheme;
    if (over.rFonts?.hAnsi) delete fonts.hAnsiTheme;
    return { ...under, ...over, rFonts: { ...fonts, ...over.rFonts } };
  }, {});
}

/** Of markup that is written twice, the copy for programs that know no extensions. */
export function fallbackOf(alternatives: Element): Element | undefined {
  return childAt(alternatives, 'Fallback') ?? childAt(alternatives, 'Choice');
}
