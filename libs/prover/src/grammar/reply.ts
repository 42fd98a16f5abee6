import { call, type Expr, list, relation, symbol } from '@quaestio/math';
import { REPLIES } from '../answers/candidates.js';
import { findingNamed } from '../answers/verdicts.js';
import { mentions } from '../values/terms.js';
import type { Word } from '../words/word.js';
import { common } from './common-words.js';
import { aLetter, aVariable, formula, relationInNotation } from './notation.js';
import { aToken, either, type Parser, shared, table } from './parser.js';
import { REPLY_WORDS } from './reply-words.js';
import { aSign, itself, maybe, type Phrase, phrase, repeated, rule } from './rule.js';
import { type Offer, slots } from './slots.js';
import { explicitStatement } from './statements.js';

const fixedReply = () =>
  either(
    table(common, { true: REPLIES.true(), false: REPLIES.false() }),
    table(REPLY_WORDS, {
      yes: REPLIES.yes(),
      no: REPLIES.no(),
      noneOfThese: REPLIES.noneOfThese(),
      allOfThese: REPLIES.allOfThese(),
      noSolution: list([], '{}'),
      allReals: REPLIES.allReals(),
      noValue: REPLIES.noValue(),
      infinitelyMany: REPLIES.infinitelyMany(),
    }),
  );

/** "S = {x ∈ ℝ | x > 5}". */
export function setBuilder(): Parser<Expr> {
  const letterOf = (pattern: RegExp): Phrase => ({
    parse: aToken(({ text }) => pattern.test(text) || undefined),
  });
  const reals = phrase('{?', letterOf(/^(?:[Rℝ]|IR)$/), '}?');
  const bar = aSign(/^[|/:;]$/);
  const opener = aSign(/^\\?\{$/);
  return rule(
    [
      [opener, phrase(letterOf(/^[SVD]$/), '=', opener)],
      aLetter,
      [bar, phrase(aSign(/^∈$/), reals, bar)],
      repeated(relationInNotation, common.or),
      aSign(/^\\?\}$/),
    ],
    (letter, cases) =>
      cases.every((one) => mentions(one, letter)) ? call('or', ...cases) : undefined,
  );
}

/** Lets options and proposals use a topic's answers in words. */
export const findings = (...words: Word[]): Offer =>
  slots.reply.add(...words.map((word) => rule([word], () => findingNamed(symbol(word.name)))));

/** An option or a proposed answer. Several parts come back as `or(…)` or as a bare list. */
export const reply: Parser<Expr> = shared(() => {
  // "x' = 2" names a root, as "x₁ = 2" does.
  const primedRoot = rule([aVariable, "'", "'?", '=', formula], (name, value) =>
    relation(name, '=', value),
  );
  const part = either(slots.term, explicitStatement, primedRoot);
  const parts = either(
    rule([repeated(part, [',', ';', 'and', phrase(',', 'and')])], (all) =>
      all.length > 1 ? list(all) : all[0],
    ),
    rule([repeated(part, ','), ',?', common.or, repeated(part, common.or)], (first, rest) =>
      call('or', ...first, ...rest),
    ),
  );
  const lead = [maybe('yourAnswer', 'is', ':?'), phrase('answer', ':')] as const;
  return rule(
    [lead, either(fixedReply(), slots.reply, parts, setBuilder()), maybe(['.', ';'])],
    itself,
  );
});
