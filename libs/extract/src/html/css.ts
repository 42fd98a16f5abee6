import { unknownMarkup } from '../layer/doubts.js';
import type { Script } from '../markup/pieces.js';

/** What an element's markup does to its text. */
export interface Effects {
  isHidden?: boolean;
  isInvisible?: boolean;
  isStruck?: boolean;
  isUnderlined?: boolean;
  isBlock?: boolean;
  keepsLines?: boolean;
  script?: Script;
  font?: string;
  /** In points, or as a share of the size around it. */
  size?: number;
  scale?: number;
  letterCase?: string;
  colour?: string;
  background?: string;
  listStyle?: string;
  doubt?: string;
}

/** In points. */
export const USUAL_SIZE = 12;

export const WHITE = /^(?:white|#f{3}|#(?:f.){3}|rgba?\(25\d, ?25\d, ?25\d(?:, ?1)?\))$/;

/** Properties that cannot change what a text says, whatever their value. */
const HARMLESS = new RegExp(
  `^(?:${String.raw`--.* font-(?:weight|style|variant(?!-position).*|stretch|kerning|synthesis.*)
  font-(?:optical-sizing|variation-settings|size-adjust|language-override) text-align.* text-justify
  text-(?:wrap.*|rendering|autospace|shadow|size-adjust|underline.*) line-height orphans widows
  text-decoration-(?:color|style|thickness|skip.*) (?:min-|max-)?width min-height box-sizing
  box-shadow outline.* cursor caret-color user-(?:select|drag) word-(?:wrap|break) overflow-wrap
  hyphens clear tab-(?:stops|size) (?:page-)?break-.* border-(?:collapse|spacing|radius|color)
  background-(?:position.*|size|repeat.*|attachment|origin|clip) table-layout
  list-style-position scrollbar-.* transition.* layout-grid-mode language line-break
  -(?:webkit|moz|ms)-(?:tap-highlight-color|text-stroke-width|user-.*|font-smoothing|text-size-adjust)
  mso-(?!hide|text-raise).*`
    .split(/\s+/)
    .join('|')})$`,
);
/** Values that leave any property as it usually is. */
const NEUTRAL =
  /^(?:initial|inherit|unset|normal|none|auto|visible|static|ltr|medium none|0[a-z]+|0(?: 0[a-z]*)+)$/;
const NO_BORDER = /^0[a-z]*(?: (?![1-9])|$)|\bnone\b/;
const NARROW = /^(?:(?:0|[0-6](?:\.\d+)?p[xt]|0?\.[0-4]\d*r?em|auto) ?)+$/;
const SCRIPTS: Record<string, Script | undefined> = { super: 'raised', sub: 'lowered' };
const KEYWORD_SIZES: Record<string, Effects | undefined> = {
  'xx-small': { size: 7 },
  'x-small': { size: 7.5 },
  small: { size: 10 },
  smaller: { scale: 0.83 },
};
const SHORTHAND_FAMILY = /\d(?:p[xt]|r?em|%)(?:\s*\/\s*\S+)?\s+(.+)$/;

/** What a `style` attribute does. A border or a height means more on a word than on a block. */
export function effectsOfStyle(style: string, isInline: boolean): Effects {
  const effects: Effects = {};
  for (const declaration of style.replace(/\/\*[^*]*\*\//g, '').split(';')) {
    const [, name = '', written = ''] = /^([^:]*):?(.*)$/s.exec(declaration) ?? [];
    const property = name.trim().toLowerCase();
    const value = written
      .replace(/!\s*important/i, '')
      .trim()
      .toLowerCase();
    if (value === '' || HARMLESS.test(property)) continue;
    const doubt = NEUTRAL.test(value) ? undefined : unknownMarkup(`${property}: ${value}`);
    Object.assign(effects, effectOf(property, value, isInline) ?? (doubt && { doubt }));
  }
  return effects;
}

function effectOf(property: string, value: string, isInline: boolean): Effects | undefined {
  const harmlessIf = (condition: boolean) => (condition ? {} : undefined);
  switch (property) {
    case 'vertical-align':
      if (!isInline) return {};
      if (SCRIPTS[value]) return { script: SCRIPTS[value] };
      return /^(?:baseline|middle)$/.test(value) ? { script: undefined } : shifted(value);
    case 'text-decoration':
    case 'text-decoration-line':
      if (value.includes('overline')) return undefined;
      return {
        isStruck: value.includes('line-through'),
        isUnderlined: value.includes('underline'),
      };
    case 'display':
      if (value === 'none') return { isHidden: true };
      if (/^(?:block|list-item)$/.test(value)) return { isBlock: true };
      return harmlessIf(
        /^inline(?:-block)?$/.test(value) || (!isInline && value.startsWith('table')),
      );
    case 'mso-hide':
      return { isHidden: value !== 'none' };
    case 'visibility':
      return { isInvisible: /hidden|collapse/.test(value) };
    case 'opacity':
      return parseFloat(value) === 0 ? { isHidden: true } : harmlessIf(parseFloat(value) >= 0.3);
    case 'font-size':
      return KEYWORD_SIZES[value] ?? sizeOf(value);
    case 'font-variant-position':
      return { script: SCRIPTS[value] };
    case 'font-feature-settings':
      return harmlessIf(!/su[pb]s|sinf|numr|dnom|frac|ordn/.test(value));
    case 'top':
    case 'left':
    case 'right':
    case 'bottom':
      return harmlessIf(value === '0');
    case 'font-family':
      return { font: firstFamily(value) };
    case 'font':
      return { font: firstFamily(SHORTHAND_FAMILY.exec(value)?.[1] ?? value) };
    case 'color':
      return { colour: value };
    case 'background':
    case 'background-color':
      return value.includes('url(') ? undefined : { background: value };
    case 'text-transform':
      return { letterCase: value };
    case 'white-space':
    case 'white-space-collapse':
      return { keepsLines: /^(?:pre|break-spaces)/.test(value) };
    case 'list-style':
    case 'list-style-type':
      return { listStyle: value.replace(/\b(?:in|out)side\b/, '').trim() };
    case 'position':
      return harmlessIf(value === 'relative');
    case 'height':
    case 'max-height':
      return parseFloat(value) === 0 ? { doubt: unknownMarkup(`${property}: 0`) } : {};
    case 'text-indent':
      return harmlessIf(!/-\d{3}/.test(value));
    case 'letter-spacing':
    case 'word-spacing':
      return harmlessIf(!/^-(?:[2-9]|\d\d|0?\.[2-9]\d*r?em|1(?:\.\d+)?r?em)/.test(value));
    default:
      if (/^(?:margin|padding)/.test(property)) return harmlessIf(!isInline || NARROW.test(value));
      return harmlessIf(property.startsWith('border') && (!isInline || NO_BORDER.test(value)));
  }
}

function sizeOf(value: string): Effects {
  const amount = parseFloat(value);
  if (Number.isNaN(amount)) return {};
  if (/\d(?:%|em)$/.test(value)) return { scale: value.endsWith('%') ? amount / 100 : amount };
  return { size: amount * (value.endsWith('px') ? 0.75 : value.endsWith('rem') ? USUAL_SIZE : 1) };
}

/** A height given as a length is most likely a script. */
function shifted(value: string): Effects | undefined {
  const height = /top$/.test(value) ? 1 : parseFloat(value);
  if (!height) return undefined;
  const doubt = unknownMarkup(`vertical-align: ${value}`);
  return { script: height > 0 ? 'raised' : 'lowered', doubt };
}

/** A theme's own font is a text font. */
export function firstFamily(families: string): string {
  const first = families.split(',')[0]?.replace(/["']/g, '').trim() ?? '';
  return first.startsWith('var(') ? 'inherit' : first;
}
