import { binary, type Expr, literal } from '@quaestio/math';
import { unitNamed } from '../../../answers/scale.js';
import { either, lookUp, optional, type Parser } from '../../../grammar/parser.js';
import { flag, itself, maybe, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { folded } from '../../../values/terms.js';
import { defineWords, nameOfWord } from '../../../words/word.js';
import { VERB_FORMS } from '../lexicon/verbs.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { noun, unitName } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';
import { party } from '../syntax/parties.js';
import {
  agreed,
  aThing,
  defineClosedFrame,
  type Measured,
  measured,
  onlyOne,
  plainName,
} from './closed-frame.js';

const w = defineWords({
  together: {
    en: '{,working ,if they work }together',
    pt: '{,trabalhando }junt{o,a}s',
    es: '{,trabajando }junt{o,a}s|a la vez',
  },
  alone: { en: '{,working }alone', pt: 'sozinh{o,a}', es: '{él ,ella ,}sol{o,a}' },
  both: {
    en: 'they|them|both|both of them',
    pt: 'el{e,a}s|amb{o,a}s|os dois|as duas',
    es: 'amb{o,a}s|l{o,a}s dos',
  },
  second: { en: 'another|a second', pt: 'outr{o,a}', es: 'otr{o,a}' },
  same: { en: 'the same', pt: '{o,a,esse,essa} mesm{o,a}', es: '{el,la} mism{o,a}' },
  theJob: { en: 'it', pt: '', es: '' },
  jobFirst: { en: '', pt: 'o|a', es: 'lo|la' },
  does: { en: 'do|does', pt: '', es: '' },
  take: {
    en: 'take{,s}|took|need{,s}',
    pt: '{lev,demor}{a,am,aria,ariam,arão,ará}',
    es: 'tard{a,an,aría,arían,arán,ará}|necesita{,n,rán,rían}',
  },
  workers: {
    en: 'workers|men|painters|builders|machines|pipes|pumps|taps|people',
    pt: 'operários|pedreiros|trabalhadores|pintores|máquinas|torneiras|homens',
    es: 'obreros|albañiles|trabajadores|pintores|máquinas|grifos|hombres',
  },
  areNeeded: {
    en: 'are needed',
    pt: '{são,serão,seriam} necessári{o,a}s',
    es: 'se necesita{n,rán}|hacen falta|harán falta',
  },
});

/** Verbs whose object is a job that gets done sooner with more hands. */
const JOBS = ['paint', 'mow', 'clean', 'wash', 'build', 'fill', 'finish', 'make', 'write', 'type'];

/** One worker by name, all of them together, or so many alike. */
type Crew = { name: string } | { isAll: true } | { size: Expr | 'asked'; sort: string };

interface Job {
  verb?: string;
  object?: string;
  /** The object's noun alone. */
  head?: string;
}

interface Fact extends Job {
  crew: Crew;
  time: Measured | { asked: string | undefined };
}

function crew(): Parser<Crew> {
  const sort: Parser<string> = (input, start) =>
    lookUp(w.workers)(input, start).map(({ end }) => ({
      value: input.tokens[start]?.text.toLowerCase() ?? '',
      end,
    }));
  const named = rule([party], (one) => (one.kind === 'pronoun' ? undefined : one.name));
  return either<Crew>(
    rule([named, perhaps(w.alone)], (name) => ({ name })),
    rule([small.one, aThing], (name) => ({ name })),
    rule([w.second, optional(noun)], (what) => ({ name: `${what?.head ?? ''} 2`.trim() })),
    rule([number, sort], (size, name) => ({ size, sort: name })),
    rule([small.howMany, sort], (name) => ({ size: 'asked' as const, sort: name })),
  );
}

function job(): Parser<Job> {
  const verb = rule([lookUp(VERB_FORMS)], (value) =>
    JOBS.find((name) => value.startsWith(`${name} `)),
  );
  const object = either<Job>(
    rule([perhaps(w.same), maybe(['a', 'this']), noun], (what) => {
      const name = plainName(what);
      return name === undefined ? undefined : { object: name, head: what.head };
    }),
    rule([w.theJob], () => ({})),
  );
  return either<Job>(
    rule([verb, object], (name, what) => ({ ...what, verb: name })),
    rule([w.jobFirst, verb], (name) => ({ verb: name })),
    rule([w.does, object], itself),
  );
}

function sentence(): Parser<Fact[]> {
  const [who, what] = [crew(), job()];
  const asked = either<Fact['time']>(
    rule([small.howLong], () => ({ asked: undefined })),
    rule([small.howMany, unitName], (unit) => ({ asked: unit })),
  );
  const helper = perhaps([small.can, small.will, small.does]);
  const toDo = optional(rule([small.inOrderTo, what], itself));
  const fact = (one: Crew, done: Job | undefined, time: Fact['time']): Fact[] => [
    { ...done, crew: one, time },
  ];
  // "Together" must be said once, before the clause or after it, and of nobody but "them".
  const jointly = <Rest>(clause: Parser<Rest>, build: (rest: Rest) => Fact[]) =>
    rule([flag(w.together, ',?'), clause, flag(',?', w.together)], (isBefore, rest, isAfter) =>
      isBefore === isAfter ? undefined : build(rest),
    );
  const all: Crew = { isAll: true };
  const them = perhaps(w.both);
  const itTakes = phrase(helper, perhaps(small.it), w.take);
  return either<Fact[]>(
    rule([who, helper, what, perhaps(w.alone), small.within, measured], fact),
    rule([who, small.within, measured], (one, time) => fact(one, {}, time)),
    rule([who, w.take, measured, toDo, perhaps(w.alone)], (one, time, done) =>
      fact(one, done, time),
    ),
    rule([small.it, w.take, who, measured, toDo, perhaps(w.alone)], (one, time, done) =>
      fact(one, done, time),
    ),
    rule([asked, itTakes, who, toDo, perhaps(w.alone)], (time, one, done) => fact(one, done, time)),
    rule([asked, helper, who, w.take, toDo, perhaps(w.alone)], (time, one, done) =>
      fact(one, done, time),
    ),
    rule([small.within, asked, helper, who, what], (time, one, done) => fact(one, done, time)),
    rule([who, w.areNeeded, small.inOrderTo, what, small.within, measured], fact),
    jointly(
      rule([them, helper, what, small.within, measured], (done, time) => fact(all, done, time)),
      itself,
    ),
    jointly(
      rule([them, w.take, measured, toDo], (time, done) => fact(all, done, time)),
      itself,
    ),
    jointly(
      rule([asked, [phrase(itTakes, them), phrase(helper, w.both, w.take)], toDo], (time, done) =>
        fact(all, done, time),
      ),
      itself,
    ),
    rule(
      [
        asked,
        [phrase(itTakes, them, w.together), phrase(helper, them, w.together, w.take)],
        small.inOrderTo,
        what,
      ],
      (time, done) => fact(all, done, time),
    ),
    rule(
      [small.within, asked, helper, them, flag(w.together), what, them, flag(w.together)],
      (time, isBefore, done, isAfter) => (isBefore === isAfter ? undefined : fact(all, done, time)),
    ),
  );
}

function setUp(facts: Fact[], { setUp: equations, things, language }: Scene): Sought {
  // "Finish" and "do" stand for the job's own verb.
  const doing = agreed(facts.map(({ verb }) => (verb === 'finish' ? undefined : verb)));
  if (!agreed(facts.map(({ object }) => object))) misfit('it tells of no job');
  const unit = agreed(facts.map(({ time }) => ('asked' in time ? time.asked : time.unit))) ?? '';
  const question = onlyOne(
    facts.map((one) =>
      'asked' in one.time || ('size' in one.crew && one.crew.size === 'asked') ? one : undefined,
    ),
  );
  if (!question || !/^(?:min|h|day|week)$/.test(unit)) return misfit('it asks for no time');
  if (facts.some(({ head }) => head !== undefined && !things.isChore(head, doing === 'fill')))
    doubt('whether the job can be split');
  const nameOf = ({ crew: one }: Fact) =>
    'name' in one ? one.name : 'sort' in one ? one.sort : nameOfWord(w.together)[language];
  const times = facts.map((one) => {
    const time = equations.unknown(`${unit} (${nameOf(one)})`, false);
    if ('size' in one.time) equations.equate(time, equations.told(one.time.size));
    return { ...one, span: time };
  });
  const sought = times[facts.indexOf(question)]?.span ?? literal(0);
  const answer = {
    value: sought,
    unit: unitNamed(unit),
    isUnitAsked: 'asked' in question.time && question.time.asked !== undefined,
  };

  const teams = times.flatMap(({ crew: one, span }) => ('sort' in one ? { ...one, span } : []));
  if (teams.length > 0) {
    const sizes = teams.map(({ size, sort }) =>
      size === 'asked'
        ? equations.unknown(sort, true)
        : equations.within(equations.told(size), true),
    );
    const [first, second] = teams.map(({ span }, index) => binary(sizes[index] ?? span, '*', span));
    if (!first || !second || facts.length !== 2 || !agreed(teams.map(({ sort }) => sort)))
      return doubt('who does the job');
    equations.equate(first, second);
    const count = sizes.find(({ kind }) => kind === 'symbol');
    return count ? { value: count } : answer;
  }
  const joint = onlyOne(times.map((one) => ('isAll' in one.crew ? one : undefined)));
  const singles = times.filter((one) => one !== joint);
  if (!joint || singles.length !== 2 || new Set(singles.map(nameOf)).size < singles.length)
    return doubt('who does the job');
  const share = ({ span }: { span: Expr }) => binary(literal(1), '/', span);
  equations.equate(folded('+', singles.map(share)), share(joint));
  return answer;
}

export const work = defineClosedFrame(w, sentence, setUp);
