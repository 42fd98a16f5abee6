import { childrenOf, type Expr, itemAt, list, symbol, symbolsOf } from '@quaestio/math';
import { askValue, type Clause, type Goal, inParts } from '../../core/clause.js';
import { applies } from '../../core/operation.js';
import { common } from '../../grammar/common-words.js';
import {
  aLetter,
  anyPunctuation,
  formula,
  relationInNotation,
  stop,
} from '../../grammar/notation.js';
import { either, type Parser, shared, startingWith, table } from '../../grammar/parser.js';
import { request } from '../../grammar/requests.js';
import { aSign, itself, maybe, perhaps, phrase, repeated, rule } from '../../grammar/rule.js';
import { type Offer, slots } from '../../grammar/slots.js';
import { equations } from '../../grammar/statements.js';
import type { Topic } from '../../grammar/topic.js';
import { nameOf, sidesOf } from '../../values/terms.js';
import type { Word } from '../../words/word.js';
import { w as calculusWords } from '../calculus/words.js';
import { applying, asShown, listJoint, whichever } from '../features/frames.js';
import { w as functionWords } from '../functions/words.js';
import { withPartsListed } from './fields.js';
import { limitInSeveralLetters } from './limits.js';
import {
  curl,
  directionalDerivative,
  divergence,
  gradient,
  gradientThere,
  integralAlong,
  laplacian,
  partialDerivative,
  tangentPlane,
  workAlong,
} from './operations.js';
import { localExtremaInPlane, potential, stationaryPoints } from './stationary.js';
import { w } from './words.js';

const { aFunction, forFunction, withRespectTo } = calculusWords;
const LONGEST_SIGN = 16;

/** Notation that the parser of formulas does not read, by how its tokens spell. It gives the pattern's groups. */
const spelledAs = (opening: RegExp, pattern: RegExp): Parser<string[]> =>
  startingWith(
    ({ type }) => type !== undefined && type !== 'word' && type !== 'number',
    (input, position) => {
      if (!opening.test(input.tokens[position]?.text ?? '')) return [];
      const texts = input.tokens
        .slice(position, position + LONGEST_SIGN)
        .map(({ text }) => text.replace('\\partial', '∂'));
      return texts.flatMap((_, last) => {
        const match = pattern.exec(texts.slice(0, last + 1).join(''));
        return match ? [{ value: match.slice(1).filter(Boolean), end: position + last + 1 }] : [];
      });
    },
  );

const headName = (defined: Expr) => {
  const [head] = sidesOf(defined) ?? [];
  return head?.kind === 'apply' || head?.kind === 'symbol' ? head.name : undefined;
};

/** Each sign is the function's name, and the letters that it is differentiated by. */
function partialsOf(signs: string[][], defined: Expr): Expr | undefined {
  if (signs.some(([name]) => !name || name !== headName(defined))) return undefined;
  const parts = signs.map(([, letters = '']) =>
    partialDerivative(defined, list([...letters].map((name) => symbol(name)))),
  );
  return parts.length > 1 ? inParts(...parts) : itemAt(parts, 0);
}

function partialsInSigns(defined: Parser<Expr>): Parser<Clause[]> {
  const sign = either(
    spelledAs(/^(?:∂|\\partial)$/, /^∂([a-z])\/∂([xyz])$/),
    spelledAs(/^\\frac$/, /^\\frac\{∂([a-z])\}\{∂([xyz])\}$/),
    spelledAs(/^[fgh]$/, /^([fgh])_(?:([xyz]+)|\{([xyz]+)\})$/),
  );
  const signs = repeated(sign, listJoint());
  const asking = (all: string[][], shown: Expr) => {
    const subject = partialsOf(all, shown);
    return subject && askValue(subject);
  };
  return either(
    rule([request, signs, ['of', forFunction, common.suppose, stop], defined], asking),
    rule([common.suppose, defined, anyPunctuation, request, signs], (shown, all) =>
      asking(all, shown),
    ),
  );
}

function lineIntegrals(): Parser<Clause[]> {
  const sign = spelledAs(/^∫$/, /^∫_(?:C|\{C\})([fF])(?:\*d(r)|(?:\(x,y(?:,z)?\))?d(s))$/);
  const curveName = phrase({ parse: rule([aLetter], (name) => nameOf(name) === 'C' || undefined) });
  const applied = { parse: spelledAs(/^[fF]$/, /^[fF]\(x,y(?:,z)?\)$/) };
  const announced = phrase(
    forFunction,
    'the',
    'following',
    [w.vectorField, aFunction],
    applied,
    'and',
    w.path,
    curveName,
  );
  return rule(
    [
      request,
      perhaps('the', w.lineIntegral),
      sign,
      [announced, forFunction, common.suppose],
      anyPunctuation,
      relationInNotation,
      [';', ',', 'and'],
      curveName,
      ':',
      equations,
    ],
    ([name, differential], shown, curve) => {
      if (name !== headName(shown)) return undefined;
      if (differential === 's') return askValue(integralAlong(shown, curve));
      const force = withPartsListed(shown);
      return force && askValue(workAlong(force, curve));
    },
  );
}

function grammar(): Offer[] {
  const called = (word: Word) => phrase(perhaps(whichever, word, asShown), ':?');
  const defined = shared(() => rule([called(aFunction), relationInNotation], itself));
  const shown = either(formula, relationInNotation);
  const place = rule([',?', calculusWords.atPoint, shown], itself);
  // A capital names a point, and the direction would be the one towards it.
  const direction = rule([shown], (way) => (/^[A-Z]/.test(headName(way) ?? '') ? undefined : way));
  const nabla = perhaps(aSign(/^(?:∇|\\nabla)$/), { parse: aLetter });
  const ofSeveral = rule([nabla, ['of', forFunction], defined], (given) =>
    symbolsOf(given).filter((name) => name !== 'e').length > 1 &&
    childrenOf(given)[0]?.kind === 'apply'
      ? given
      : undefined,
  );
  const sought = either(
    rule(
      [w.partialDerivative, 'of', either(defined, formula), ',?', withRespectTo, aLetter],
      (given, name) => partialDerivative(given, list([name])),
    ),
    rule([table(w, { gradient, laplacian }), ofSeveral], (operation, given) => operation(given)),
    rule([w.gradient, ofSeveral, place], gradientThere),
    rule(
      [w.directionalDerivative, 'of', defined, place, ',?', w.inDirection, direction],
      directionalDerivative,
    ),
    rule([w.tangentPlane, defined, place], (given, point) =>
      /^[fghz]$/.test(headName(given) ?? '') ? tangentPlane(given, point) : undefined,
    ),
    rule(
      [table(w, { divergence, curl }), 'of', called(w.vectorField), rule([shown], withPartsListed)],
      (operation, given) => operation(given),
    ),
  );
  return [
    slots.asking.add(
      rule([request, ['the', 'a'], sought], askValue),
      partialsInSigns(defined),
      rule(
        [
          w.isThere,
          'a',
          w.potential,
          perhaps({ parse: spelledAs(/^[FfU]$/, /^[FfU]\(x,y(?:,z)?\)$/) }),
          forFunction,
          rule([shown], withPartsListed),
          stop,
          w.ifSoFind,
        ],
        applying(potential),
      ),
      rule(
        [
          request,
          maybe(['the', 'all']),
          table(functionWords, {
            criticalPoints: stationaryPoints,
            localExtrema: localExtremaInPlane,
          }),
          'of',
          defined,
        ],
        (find, given) =>
          childrenOf(given)[0]?.kind === 'apply' &&
          childrenOf(itemAt(childrenOf(given), 0)).length === 2
            ? askValue(find(given))
            : undefined,
      ),
      rule(
        [
          request,
          'a',
          w.potential,
          ['of', forFunction],
          called(w.vectorField),
          rule([shown], withPartsListed),
        ],
        applying(potential),
      ),
      lineIntegrals(),
      limitInSeveralLetters(),
    ),
  ];
}

/** Where f is defined, notation's letter `f_xy` is a derivative of it. */
function withSubscriptsAsPartials(goal: Goal): Goal | undefined {
  const [defined, ...others] = goal.facts;
  if (!defined || others.length > 0 || sidesOf(defined)?.[0].kind !== 'apply') return undefined;
  const asked = applies(goal.subject, inParts) ? childrenOf(goal.subject) : [goal.subject];
  const signs = asked.map((part) => /^(\w)_([xyz]+)$/.exec(nameOf(part))?.slice(1) ?? []);
  const subject = partialsOf(signs, defined);
  return subject && { ...goal, subject, facts: [] };
}

export const vectorCalculusTopic: Topic = { words: w, grammar, reframe: withSubscriptsAsPartials };
