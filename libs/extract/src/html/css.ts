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
  letterCase?: string;
  colour?: string;
  background?: string;
  listStyle?: string;
  doubt?: string;
}

/** Properties that cannot change what a text says, whatever their value. */
const HARMLESS = new RegExp(
  `^(?:${String.raw`--.* font-(?:weight|style|variant.*|stretch|kerning|feature-settings|synthesis.*)
  font-(?:optical-sizing|variation-settings|size-adjust|language-override) text-align.* text-justify
  text-(?:wrap.*|rendering|autospace|shadow|size-adjust|underline.*) line-height orphans widows
  text-decoration-(?:color|style|thickness|skip.*) (?:min-|max-)?width min-height box-sizing
  box-shadow outline.* cursor caret-color user-(?:select|drag) word-(?:wrap|break) overflow-wrap
  hyphens clear tab-(?:stops|size) (?:page-)?break-.* border-(?:collapse|spacing|radius|color)
  background-(?:position.*|size|repeat.*|attachment|origin|clip) table-layout padding.*
  list-style-position scrollbar-.* transition.* layout-grid-mode language line-break
  -(?:webkit|moz|ms)-(?:tap-highlight-color|text-stroke-width|user-.*|font-smoothing|text-size-adjust)
  mso-(?!hide|text-raise).*`
    .split(/\s+/)
    .join('|')})$`,
);
/** Values that leave any property as it usually is. */
const NEUTRAL =
  /^(?:initial|inherit|unset|normal|none|auto|visible|static|ltr|medium none|0[a-z%]*(?: (?:0[a-z%]*|solid|none|#\w+|rgba?\(.*\)|[a-z]+))*)$/;
const SCRIPTS: Record<string, Script | undefined> = { super: 'raised', sub: 'lowered' };
const TINY = /^(?:0?\.[0-3]\d*r?em|[0-4](?:\.\d+)?p[xt]|[1-3]?\d%|0+)$/;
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
      return TINY.test(value) ? { doubt: unknownMarkup(`font-size: ${value}`) } : {};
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
      if (property.startsWith('margin')) return harmlessIf(!isInline || !value.includes('-'));
      return harmlessIf(property.startsWith('border') && !isInline);
  }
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
