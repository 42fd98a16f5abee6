import { unknownMarkup } from '../layer/doubts.js';
import { type Element, textIn } from '../markup/element.js';
import { anyName } from './any-name.js';
import { type Effects, effectsOfStyle, firstFamily } from './css.js';

const each = (names: string, effects: Effects) =>
  names.split(/\s+/).map((name) => [name, effects] as const);

const TAGS = new Map<string, Effects>([
  ...each(
    `span a b strong i em mark big font abbr acronym cite dfn code kbd samp tt var q label
    nobr wbr time data bdi nolink lang colgroup col meta math`,
    {},
  ),
  ...each(
    `p div br hr h1 h2 h3 h4 h5 h6 ol ul li dl dt dd blockquote center address section article main
    header footer figure figcaption html body table caption thead tbody tfoot tr td th`,
    { isBlock: true },
  ),
  ...each('pre', { isBlock: true, keepsLines: true }),
  ...each('title template noscript xml', { isHidden: true }),
  ...each('head style', {}),
  ...each('s del strike', { isStruck: true }),
  ...each('u ins', { isUnderlined: true }),
  ...each('small', { scale: 0.83 }),
  ...each('sup', { script: 'raised' }),
  ...each('sub', { script: 'lowered' }),
]);
const HARMLESS_ATTRIBUTE = anyName(
  `data-.* aria-.* id name lang title role href target rel align valign width height size border
  bordercolor cellpadding cellspacing span colspan rowspan scope summary nowrap type start value
  reversed tabindex contenteditable spellcheck translate charset content http-equiv paraid
  paraeid label space clear style class hidden face color bgcolor`,
);
/** Those of Moodle, Canvas, TAO and Bootstrap, and those that come with text pasted from Office. */
const HARMLESS_CLASS = anyName(
  String.raw`Mso.* Apple-.* SCXW\d+ BCX\d+ (?:Normal)?TextRun EOP Paragraph OutlineElement Ltr
  SpellE GramE western cjk ctl [psc]\d+ fontstyle\d+ multilang nolink editor-indent no-overflow
  filter_mathjaxloader_equation math math-tex inline display katex(?:-display|-mathml)? qtext
  text_to_html text-(?:left|right|center|justify|start|end|primary|secondary|success|danger|info|muted)
  mdl-(?:left|right|align) font-(?:weight-.*|italic) f(?:w|st)-.* lead h[1-6] [mp][tblrsexy]?-\d
  alert(?:-.*)? table(?:-.*)? container(?:-fluid)? row grid-row col(?:-.*)? user_content enhanced
  ql-(?:align|indent)-.* language-.* odd even header uri FORMATTED_TEXT_BLOCK`,
  'i',
);
export const HIDING_CLASS = /^(?:d-none|hidden|hide|hidden-readable|katex-html|MathJax_Preview)$/;

/** What an element does to its text, by its name, its attributes and its style. */
export function effectsOf(element: Element): Effects {
  const { name, attributes } = element;
  const { style = '', class: classes = '', hidden, face, color, bgcolor } = attributes;
  const effects: Effects = {
    ...TAGS.get(name),
    ...(hidden !== undefined && { isHidden: true }),
    ...(face && { font: firstFamily(face) }),
    ...(name === 'font' &&
      Number(attributes.size) <= 2 && { size: 5 + 2.5 * Number(attributes.size) }),
    ...(color && { colour: color.toLowerCase() }),
    ...(bgcolor && { background: bgcolor.toLowerCase() }),
  };
  const styled = effectsOfStyle(style, !effects.isBlock);
  const classNames = classes.split(/\s+/).filter(Boolean);
  if (classNames.some((one) => HIDING_CLASS.test(one))) effects.isHidden = true;

  const attribute = Object.keys(attributes).find((one) => !isHarmless(one, attributes[one]));
  const className = classNames.find((one) => !HARMLESS_CLASS.test(one));
  const unknown = [
    !TAGS.has(name) && `<${name}>`,
    name !== 'math' && attribute && `<${name} ${attribute}>`,
    className && `class="${className}"`,
    effects.script && 'script' in styled && !styled.script && `<${name}> set on its line`,
    name === 'style' && hasEffect(textIn(element)) && 'a style sheet',
  ].find(Boolean);
  return { ...effects, ...styled, ...(unknown && { doubt: unknownMarkup(unknown) }) };
}

function isHarmless(attribute: string, value = ''): boolean {
  return attribute === 'dir' ? !/rtl/i.test(value) : HARMLESS_ATTRIBUTE.test(attribute);
}

/** Selectors are not matched, so a sheet is harmless only if all of its rules are. */
function hasEffect(sheet: string): boolean {
  return [...sheet.matchAll(/\{([^{}]*)\}/g)].some(([, rule = '']) => {
    const { colour, background, font, size, scale, isBlock, keepsLines, ...rest } = effectsOfStyle(
      rule,
      true,
    );
    return Object.values(rest).some(Boolean) || /symbol|ding/.test(font ?? '');
  });
}
