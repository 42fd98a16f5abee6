import { unknownMarkup } from '../layer/doubts.js';
import type { Macro, Scopes } from './scopes.js';
import type { TokenStream } from './token-stream.js';
import { isCommand, sourceOf, type Token, tokensOf } from './tokens.js';

type Definer = (stream: TokenStream, scopes: Scopes, command: string) => void;

/** The names under which an environment's two halves are kept. */
export const beginning = (environment: string) => `begin ${environment}`;
export const ending = (environment: string) => `end ${environment}`;

const textMacro = (source: string): Macro => ({ arity: 0, body: tokensOf(source) });

function nameIn(stream: TokenStream): string {
  stream.accept('*');
  return sourceOf(stream.argument());
}

function macroIn(stream: TokenStream): Macro {
  const arity = Math.min(9, Number(sourceOf(stream.option())) || 0);
  return { arity, fallback: stream.option(), body: stream.argument() };
}

/** Of xparse's signatures, only those that `\newcommand` can also write. */
function documentMacroIn(stream: TokenStream, command: string): Macro {
  const match = /^(?:O\{([^{}]*)\})?(m*)$/.exec(sourceOf(stream.argument()).replace(/[ +]/g, ''));
  const body = stream.argument();
  if (!match) return { arity: 0, body: [], doubt: unknownMarkup(command) };
  const [, first, rest = ''] = match;
  if (first === undefined) return { arity: rest.length, body };
  return { arity: rest.length + 1, fallback: tokensOf(first), body };
}

const newCommand: Definer = (stream, scopes, command) => {
  const name = nameIn(stream);
  const macro = command.includes('Document') ? documentMacroIn(stream, command) : macroIn(stream);
  if (command !== '\\providecommand' || !scopes.macro(name)) scopes.define(name, macro);
};

const newEnvironment: Definer = (stream, scopes, command) => {
  const name = nameIn(stream);
  const macro = command.includes('Document') ? documentMacroIn(stream, command) : macroIn(stream);
  scopes.define(beginning(name), macro);
  scopes.define(ending(name), { arity: 0, body: stream.argument() });
};

const def: Definer = (stream, scopes, command) => {
  const name = nameIn(stream);
  const parameters = sourceOf(stream.until('{'));
  const body = stream.until('}');
  const isEarly = /^\\[ex]def/.test(command) && body.some(isCommand);
  const isPlain = /^(?:#\d){0,9}$/.test(parameters);
  const doubt = isPlain && !isEarly ? undefined : unknownMarkup(name);
  const arity = isPlain ? parameters.length / 2 : 0;
  scopes.define(name, { arity, body, doubt }, /^\\[gx]def/.test(command));
};

const letBe: Definer = (stream, scopes) => {
  const name = nameIn(stream);
  stream.accept('=');
  const body = stream.argument().map((token): Token => ({ ...token, isBuiltIn: true }));
  scopes.define(name, scopes.macro(sourceOf(body)) ?? { arity: 0, body });
};

const mathOperator: Definer = (stream, scopes) => {
  const name = nameIn(stream);
  const operator = sourceOf(stream.argument()).replace(/\\[,!]/g, '');
  scopes.define(name, textMacro(`\\operatorname{${operator}}`));
};

const newTheorem: Definer = (stream, scopes) => {
  const isNumbered = !stream.accept('*');
  const name = nameIn(stream);
  const counter = sourceOf(stream.option()) || name;
  const title = sourceOf(stream.argument());
  stream.option();
  const number = isNumbered ? `\\stepcounter{${counter}} \\arabic{${counter}}.` : ':';
  const body = tokensOf(`\\par ${title}${number} \\@note`);
  scopes.define(beginning(name), { arity: 0, body });
  scopes.define(ending(name), textMacro('\\par'));
};

const newCounter: Definer = (stream, scopes) => {
  const name = nameIn(stream);
  scopes.define(`\\the${name}`, textMacro(`\\arabic{${name}}`), true);
  const parent = sourceOf(stream.option());
  if (parent) scopes.define(`parent ${name}`, textMacro(parent), true);
};

const newIf: Definer = (stream, scopes) => {
  const flag = nameIn(stream).slice('\\if'.length);
  scopes.define(`\\if${flag}`, textMacro('\\iffalse'));
  for (const value of ['true', 'false'])
    scopes.define(`\\${flag}${value}`, textMacro(`\\def\\if${flag}{\\if${value}}`));
};

/** Its value would take a calculation, and nothing is executed. */
const computed: Definer = (stream, scopes, command) => {
  const name = nameIn(stream);
  stream.argument();
  scopes.define(name, { arity: 0, body: [], doubt: unknownMarkup(command) });
};

export const DEFINERS = new Map<string, Definer>(
  Object.entries({
    newcommand: newCommand,
    renewcommand: newCommand,
    providecommand: newCommand,
    DeclareRobustCommand: newCommand,
    NewDocumentCommand: newCommand,
    RenewDocumentCommand: newCommand,
    newenvironment: newEnvironment,
    renewenvironment: newEnvironment,
    NewDocumentEnvironment: newEnvironment,
    RenewDocumentEnvironment: newEnvironment,
    def,
    gdef: def,
    edef: def,
    xdef: def,
    let: letBe,
    DeclareMathOperator: mathOperator,
    newtheorem: newTheorem,
    newcounter: newCounter,
    newif: newIf,
    pgfmathsetmacro: computed,
    pgfmathtruncatemacro: computed,
    FPeval: computed,
  }).map(([name, definer]) => [`\\${name}`, definer]),
);
