import { UNIT_SYMBOLS } from '@quaestio/math';
import { withConnectivesGrouped } from './connectives.js';
import { withPhrasesAsSigns } from './phrases.js';
import { withExceptionsListed, withFeaturesLabelled } from './sentences.js';
import { anyOf, asWord, exactly, foldInPlace } from '../words.js';

const TEXT_WRAPPER =
  /\\(?:text(?:bf|it|rm|sf|tt|normal)?|mbox|emph|math(?:rm|bf|it|sf))\s*\{([^{}]*)\}/g;
const DELIMITER = /(?<!\\)\\[()[\]]|\\(?:begin|end)\{(?:align|equation|gather)(?:ed)?\*?\}/g;
const SPACING =
  /\\(?:q?quad|displaystyle|[bB]igg?[lr]?|left|right|rm|bf)(?![a-zA-Z])\.?|(?<!\\)\\[;: ]/g;
/** A tilde is a space in LaTeX and "about" before a number. Before a proposition it is "not". */
const HARMLESS_TILDE = /(?<=[\d})\]] ?|\p{L})~|~(?!~*(?:\(|\p{Lu}|\p{L}(?!\p{L})))/gu;
const OR = new RegExp(` ${anyOf('or')} `, 'g');
const AND = new RegExp(` ${anyOf('and')} |, `, 'g');
const REALS = '(-∞, ∞)';

/** The answer without LaTeX delimiters, text commands, quotes or end punctuation. */
export function undressed(answer: string): string {
  const marked = answer.replace(/(?<=[Rℝ]) \\ (?=\\?\{)/, ' ∖ ');
  let text = withoutDollars(marked.replace(/\\(?:boxed|fbox)(?=\{)/g, '')).replace(DELIMITER, ' ');
  for (let depth = 0; depth < 2; depth++) text = text.replace(TEXT_WRAPPER, unwrapped);
  return text
    .replace(SPACING, ' ')
    .replace(HARMLESS_TILDE, ' ')
    .replaceAll('~', '¬')
    .replace(/\s+/g, ' ')
    .replace(/^ ?(?:\\, ?)?[¿¡]?/, '')
    .replace(/(?:(?<!\.\.?)\.|\\,|[ ,;:?。]|(?<=\p{L}{2})!){1,6}$/u, '')
    .replace(/^["“«]([^"]+)["”»]$/, '$1');
}

function unwrapped(wrapper: string, inner: string): string {
  const isSymbol = inner.length === 1 && wrapper.startsWith('\\math') && !UNIT_SYMBOLS.has(inner);
  return isSymbol || /^(?:st|nd|rd|th)$/.test(inner) ? inner : ` ${inner.replaceAll('~', ' ')} `;
}

/** Dollar signs go, except that of a price. Inside a formula, `2 m` is a product and closes up. */
function withoutDollars(text: string): string {
  const marked = text.replace(/\b(R|US)\$(?= ?-?\d)/g, '$1\\$');
  const isPrice = !/\$(?! ?-?\.?\d)|\\(?!\$)/.test(marked) || /^[\d., ]+\$$/.test(marked);
  if (isPrice) return marked.replace(/\\?\$/g, '\\$');
  return marked
    .replace(/(?<!\\)\$([^$]+)\$/g, (_, formula: string) => ` ${closedUp(formula)} `)
    .replace(/(?<!\\)\$/g, ' ');
}

export function closedUp(formula: string): string {
  return formula.replace(/(?<=\d) (?=[a-zA-Z](?![a-zA-Z])(?! (?:-?\d|[a-z] ?[=<>≤≥])))/g, '');
}

const REWRITES: [RegExp, string][] = [
  [/\\(?:lbrace)\b/g, '\\{'],
  [/\\(?:rbrace)\b/g, '\\}'],
  [/\\(?:lor|vee)\b|∨/g, ' or '],
  [/\\(?:land|wedge)\b|∧/g, ' and '],
  [/、/g, ', '],
  [/(?<![\d)] ?)%(pi|e|i)\b/g, '$1'],
  [/\bmatrix\((\[[^[\]]*\](?:, ?\[[^[\]]*\])+)\)/g, '[$1]'],
  [/\bfactorial\(([^()]+)\)/g, '(($1)!)'],
  [/^C\((\d+), ?(\d+)\)(?= ?=)/, '\\binom{$1}{$2}'],
  [/^([A-Z])(?=\(-?[\d./]+(?:[,;] ?-?[\d./]+)+\)$)/, '$1 = '],
  [/^([SV] ?= ?)\{([^{}()]*)\}$/, '$1\\{$2\\}'],
  [/^x1( ?=.*)\bx2(?= ?=)/, 'x_1$1x_2'],
  [/^I?R(?= ?[-∖] ?\\?\{)/, 'ℝ'],
  [/(?<=^|= ?)(?:\+\/?-|plus or minus) ?(?=[\d√])/, '±'],
  [/(?<=^\d+) ?¢$/, ' cents'],
  [/(?<=\d) EUR$/, ' €'],
  [/^(?:y'|dy\/dx|\\d?frac\{dy\}\{dx\})(?= ?=[^y]*$)/, "f'(x)"],
  [/^USD ?(?=\d)/, '\\$'],
  [/(?<=\d) ?grs?$/, ' g'],
  [/(?<=\d) ?mts$/, ' m'],
  [/(?<=\d (?:[cdkm]?m|ft))([23])$/, '^$1'],
  [/\\lg(?![a-z])/g, '\\log_{10}'],
  [/\bC_\{?(\w+)\}?\^\{?(\w+)\}?/g, '\\binom{$1}{$2}'],
  [/\\dot\{(\d)\}(\d*)\\dot\{(\d)\}/g, '\\overline{$1$2$3}'],
  [/(?<=\d\.\d*)\\dot\{(\d)\}/g, '\\overline{$1}'],
  [/\\(?:overrightarrow|vec|boldsymbol) ?\{([a-z])\}/g, ' $1'],
  [/^(?:\\angle|∠) ?(?=[A-Z] ?=)/, ''],
  [/\b(\d+) ?(?:°|\^\{?\\circ\}?) ?([0-5]?\d) ?(?:'|\^\{?\\prime\}?)(?!')/g, '($1 + $2/60)°'],
  [/\\ell\b|ℓ/g, 'l'],
  [/(?<=[\d}])\.(?=[)\]]$)/, ''],
  [/\b(R|US)\\\$/g, '$1$$'],
  [/^x'(?= ?=.*x'' ?=)/, 'x_1'],
  [/x''(?= ?=)/, 'x_2'],
  [/(?<=[\w)}]) !(?!=)/g, '!'],
  [/\\euro\b/g, '€'],
  [/\\pounds\b/g, '£'],
  [/(?<!,)\\!/g, ''],
  // With no brackets around it, an array of equations only lays them out.
  [/^\\begin\{array\}\{[lcr]*\}(.*=.*)\\end\{array\}$/g, '$1'],
  [/(?<=^|: )\[ ?([a-z] ?=[^[\]]*)\]$/g, '$1'],
  [/\\begin\{array\}\{[lcr| ]*\}/g, '\\begin{matrix}'],
  [/\\end\{array\}/g, '\\end{matrix}'],
  [/\\begin\{cases\}(.*)\\end\{cases\}/g, '$1'],
  [/\{([^{}]+)\\over\b([^{}]+)\}/g, '\\frac{$1}{$2}'],
  [/\^ ?\{? ?(st|nd|rd|th) ?\}?/g, '$1'],
  [/\^ ?\{ ?[o°] ?\}|\^°/g, '°'],
  [/(?<=[\d)}])\*I\b|\bI(?=\*)/g, ' i'],
  [/(?<=[)[\]}]) ?[Uu] ?(?=[([\]]|\\\{)/g, ' ∪ '],
  [/(?<=^|[∪∈=] ?|\\(?:cup|in) ?)\](?=[^[\]]+[,;])/g, '('],
  [/(?<=[,;][^[\]]{1,60})\[(?= ?(?:$|∪|\\cup))/g, ')'],
  [/(?<=\d )(?:square |cubic )?(units|unidades)(?:[²³]|\^[23]| [cq]uadradas)?$/, '$1'],
  [/\\R(?![a-zA-Z])/g, 'ℝ'],
  // Outside LaTeX's commands, doubled braces are a set within a set.
  [/^\{\{([^{}\\]*)\}\}$/, '\\{\\{$1\\}\\}'],
  [/(?<=\d (?:in|ft|yd|mi|oz|lb|min))\.(?=,|;| and)|(?<=\d sq)\./g, ''],
  [/(?<=^-?\d+)'(?=\d+(?:$| ?\\cdot| ?[·×]))/, '.'],
  [/\{(\\log ?_(?:\d|\{\d+\}))\}/g, '$1 '],
  [/(?<![\w^}\\])\{([a-zA-Z]|\\log|\\ln)\}(?= ?[_^])/g, '$1'],
  // TeX gives an exponent one digit, and no power has two exponents.
  [/\^(\d)(?=\d+\^\{)/g, '^$1 * '],
  [/(?<=\^[a-z]|[)}] [a-df-np-wz]|x.*[)}] x|[)}] x(?=.*x)) (?=\d+\^)/g, ' * '],
  [/(?<=^[a-z](?:_\d)? ?=[^,;]*[\d)}]) (?=[a-z](?:_\d)? ?=)/g, ', '],
  [/(?<=\d) ?\((\p{L}{3,}(?: \p{L}+){0,3})\)$/u, ' $1'],
  [/^(?:\\forall|∀) ?/, '∀ '],
  [/^(?:\\approx|≈|=) ?/, ''],
];
const PHRASES: [RegExp, string][] = [
  [exactly('emptySet'), '∅'],
  [exactly('allReals'), REALS],
];
const WORDS: [RegExp, string][] = [
  [new RegExp(`^${anyOf('approximations')} (?=[-\\d\\\\])`, 'g'), ''],
  [new RegExp(`^${anyOf('minus')} (?=\\d)`, 'g'), '-'],
  [new RegExp(asWord(anyOf('infinity')), 'g'), '∞'],
  [new RegExp(` ?${asWord(anyOf('percent'))}`, 'g'), '%'],
  [new RegExp(` ?${asWord(anyOf('degrees'))}`, 'g'), '°'],
  [new RegExp(`° ?${asWord(anyOf('celsius'))}`, 'g'), '°C'],
  [/° ?fahrenheit\b/g, '°F'],
  [new RegExp(`(?<=\\d)${anyOf('ordinalEndings')}(?![a-z])`, 'g'), ''],
];

/** Rewrites what people and models type, and the parser rightly refuses, as notation that it reads. */
export function plainNotation(undressedAnswer: string): string {
  if (/^\d+(?:\/\d+)?$/.test(undressedAnswer)) return undressedAnswer;
  const folded = foldInPlace(undressedAnswer);
  const phrase = /^[a-z ,;:]+$/.test(folded) && PHRASES.find(([pattern]) => pattern.test(folded));
  if (phrase) return phrase[1];
  let text = withPhrasesAsSigns(undressedAnswer);
  for (const [pattern, replacement] of REWRITES) text = text.replace(pattern, replacement);
  if (/≠|\\ne/.test(text)) text = withExceptionsListed(text);
  if (/[a-zª]{2}|ª/i.test(text)) text = WORDS.reduce(replaceFolded, withFeaturesLabelled(text));
  if (!text.includes('matrix}')) text = text.replace(/\\\\/g, ', ').replaceAll('&', '');
  return withConnectivesGrouped(withSetsAsConditions(text).trim());
}

function replaceFolded(text: string, [pattern, replacement]: [RegExp, string]): string {
  const matches = [...foldInPlace(text).matchAll(pattern)];
  return matches.reduceRight(
    (result, { 0: found, index }) =>
      result.slice(0, index) + replacement + result.slice(index + found.length),
    text,
  );
}

const SET_BUILDER =
  /\\?\{ ?[a-z] ?(?:(?:∈|\\in) ?(?:ℝ|I?R) ?)?(?:\||\\mid|:|(?<= )\/) ?((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})+?)\\?\}/g;

/** `{x | x < 1 or x > 3}` becomes `((x < 1) ∪ (x > 3))`. */
function withSetsAsConditions(text: string): string {
  return text
    .replace(/\\mathbb ?(?:\{R\}|R)/g, 'ℝ')
    .replace(SET_BUILDER, (whole, condition: string) =>
      /[<>≤≥≠=]|\\[lgn]e/.test(condition)
        ? `((${condition.replace(OR, ') ∪ (').replace(AND, ') ∩ (')}))`
        : whole,
    )
    .replace(/ℝ(?![\^_²³*+])/g, REALS)
    .replace(/(?<=\)) ?\\ ?(?=\\?\{[^{}]*[^\\]\})/g, ' ∖ ');
}
