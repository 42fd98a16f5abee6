import type { Language } from '@quaestio/contracts';
import {
  call,
  constant,
  DECIMAL_MARKS,
  type DecimalMark,
  display,
  type Expr,
  isCall,
  list,
  textInLatex,
  toExpression,
} from '@quaestio/math';
import { equationOfLine } from '../values/lines.js';
import { asInterval } from '../values/members.js';
import { IT, nameOf, THE_NUMBER } from '../values/terms.js';
import type { ClockTime, Members, Scalar, Value } from '../values/value.js';
import { MESSAGES } from '../words/messages.js';
import { filledIn, inNotation, nameOfWord, type Worded } from '../words/word.js';
import type { Statement } from './step.js';

/** What an operation's node knows of it, for writing it out. */
export interface Named {
  name: string;
  /** Says back what was understood, so that a reader can see a misreading. */
  wording: Worded;
}

/** Symbols that the reader brings in, such as the "area" of a figure, by their names in words. */
export type Glossary = ReadonlyMap<string, Worded>;

export interface Voice {
  language: Language;
  glossary: Glossary;
}

const NOTATION: Record<string, Worded> = {
  not: MESSAGES.not,
  mod: inNotation('({0}) mod ({1})'),
  binomial: inNotation('C({*})'),
  arrangements: inNotation('P({*})'),
  gcd: { en: 'gcd({*})', pt: 'mdc({*})', es: 'mcd({*})' },
  lcm: { en: 'lcm({*})', pt: 'mmc({*})', es: 'mcm({*})' },
};

/** Private-use characters keep the place of finished LaTeX, while the words around it are escaped. */
const FIRST_PLACEHOLDER = 0xe000;
const PLACEHOLDER = /[\ue000-\uf8ff]/g;
const NEEDLESS_BRACKETS = /\((\d+)\)(?= (?:mod|÷))|(?<=(?:mod|÷) )\((\d+)\)/g;
const MAX_SHOWN_MEMBERS = 40;

/** Where one phrase fills another, "de os números" is "dos números". */
const CONTRACTED: Record<Language, (text: string) => string> = {
  en: (text) => text,
  pt: (text) => text.replace(/\bde ([oa]s?) (?=\p{L}{3})/gu, 'd$1 '),
  es: (text) => text.replace(/\bde el (?=\p{L}{3})/gu, 'del '),
};

export const markOf = (language: Language): DecimalMark => DECIMAL_MARKS[language] ?? '.';

/** A statement as a person would write it, in words where notation has no sign. */
export const worded = (statement: Statement, voice: Voice): string => textWriter(voice)(statement);

/** `worded`, for many statements that share parts. */
export function textWriter(voice: Voice): (statement: Statement) => string {
  const special = (node: Expr) => phraseFor(node, text, voice)?.replace(NEEDLESS_BRACKETS, '$1$2');
  const options = { mark: markOf(voice.language), special, cache: new WeakMap() };
  const text = (part: Expr): string => display(part, options);
  return (statement) => wholeText(statement, text, voice);
}

/** The same in LaTeX for maths mode, with the words in `\text`. */
export function latexWriter(voice: Voice): (statement: Statement) => string {
  const formulas: string[] = [];
  const finished = (phrase: string) =>
    textInLatex(phrase).replace(
      PLACEHOLDER,
      (place) => formulas[place.charCodeAt(0) - FIRST_PLACEHOLDER] ?? '',
    );
  const placeOf = (latex: string) =>
    latex && String.fromCharCode(FIRST_PLACEHOLDER + formulas.push(latex) - 1);
  const special = (node: Expr) => {
    const phrase = phraseFor(node, text, voice);
    return phrase && finished(phrase);
  };
  const options = {
    medium: 'latex' as const,
    mark: markOf(voice.language),
    special,
    cache: new WeakMap(),
  };
  const text = (part: Expr): string =>
    phraseFor(part, text, voice) ?? placeOf(display(part, options));
  return (statement) => {
    formulas.length = 0;
    const isNotation = statement.kind !== 'value' && !isCall(statement, 'and');
    return isNotation ? display(statement, options) : finished(wholeText(statement, text, voice));
  };
}

function wholeText(statement: Statement, text: Text, voice: Voice): string {
  if (statement.kind === 'value') return valueText(statement.value, text, voice);
  // No condition at all is met by every number.
  return text(statement) || (isCall(statement, 'and') ? MESSAGES.allReals[voice.language] : '');
}

type Text = (part: Expr) => string;

function phraseFor(node: Expr, text: Text, { language, glossary }: Voice): string | undefined {
  if (node.kind === 'symbol') {
    const isUnnamed = node.name === nameOf(IT) || node.name === nameOf(THE_NUMBER);
    return isUnnamed ? 'n' : glossary.get(node.name)?.[language];
  }
  if (node.kind === 'operation') {
    const template = (node.operation as Named).wording[language];
    // A part in square brackets, such as the conditions on a set, may be empty.
    const filled = filledIn(template, node.args.map(text)).replaceAll(/ \[\]| \(\)/g, '');
    return CONTRACTED[language](filled);
  }
  if (node.kind !== 'call') return undefined;
  if (node.name === 'and') return node.args.map(text).filter(Boolean).join('; ');
  if (node.name === 'or') {
    const cases = node.args.map((one) => text(one) || MESSAGES.allReals[language]);
    return cases.join(` ${MESSAGES.or[language]} `) || MESSAGES.noSolution[language];
  }
  const template = NOTATION[node.name]?.[language];
  // Only where the comma marks decimals do semicolons part the arguments.
  const isListed = template?.includes('{*}');
  return template && filledIn(template, (isListed ? [list(node.args)] : node.args).map(text));
}

function valueText(value: Value, text: Text, { language }: Voice): string {
  const plains = (parts: Scalar[]) => parts.map(({ plain, written }) => written ?? plain);
  switch (value.kind) {
    case 'point':
    case 'vector':
      return text(list(plains(value.parts), '()'));
    case 'list':
      return text(list(plains(value.parts)));
    case 'ratio':
      return plains(value.parts).map(text).join(' : ');
    case 'matrix':
      return text({ kind: 'matrix', rows: value.rows.map(plains) });
    case 'set':
      return setText(value.members, text);
    case 'assignments':
      return text(call('or', ...value.rows.map((row) => list(row.map(toExpression), '()'))));
    case 'truth':
      return value.holds === undefined ? '?' : MESSAGES[value.holds ? 'true' : 'false'][language];
    case 'finding':
      return nameOfWord(value.word)[language];
    case 'clock':
      return clockText(value);
    case 'line':
      return text(equationOfLine(value));
    case 'written':
      return text(value.shown);
    case 'temperature':
      return `${text(value.plain)} °${value.scale}`;
    case 'antiderivative':
      return `${text(value.plain)} + C`;
    default:
      return text(('written' in value && value.written) || value.plain);
  }
}

function setText(members: Members, text: Text): string {
  if (members.kind === 'finite') {
    const shown = members.values.slice(0, MAX_SHOWN_MEMBERS).map(toExpression);
    const rest = members.values.length > shown.length ? [constant('ellipsis')] : [];
    return text(list([...shown, ...rest], '{}'));
  }
  const union = members.intervals.map((span) => text(asInterval(span))).join(' ∪ ') || '{}';
  return members.kind === 'integers' ? `n ∈ ℤ ∩ ${union}` : union;
}

export function clockText({ minutes, cycle }: Omit<ClockTime, 'kind'>): string {
  const [hour, minute] = [Math.floor(minutes / 60), String(minutes % 60).padStart(2, '0')];
  return cycle === 12
    ? `${hour % 12 || 12}:${minute} ${hour < 12 ? 'AM' : 'PM'}`
    : `${hour}:${minute}`;
}
