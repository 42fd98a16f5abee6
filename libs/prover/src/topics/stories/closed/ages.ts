import { binary, enclose, type Expr, literal, rational } from '@quaestio/math';
import { either, optional, type Parser, table } from '../../../grammar/parser.js';
import { itself, maybe, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { folded } from '../../../values/terms.js';
import { defineWords, nameOfWord } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { isPerson, type Party } from '../meaning/cast.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { number } from '../syntax/numbers.js';
import { type Mention, party, possessor, pronoun } from '../syntax/parties.js';
import type { Tense } from '../syntax/slots.js';
import { defineClosedFrame, onlyOne } from './closed-frame.js';

const w = defineWords({
  age: { en: 'age', pt: 'idade', es: 'edad' },
  presentAge: { en: '{present,current} age', pt: 'idade atual', es: 'edad actual' },
  ages: { en: 'ages', pt: 'idades', es: 'edades' },
  present: { en: 'is', pt: 'tem|é', es: 'tiene|es' },
  past: { en: 'was', pt: 'tinha|era', es: 'tenía|era' },
  future: { en: 'will be', pt: 'terá|será', es: 'tendrá|será' },
  years: { en: 'year{,s}', pt: 'ano{,s}', es: 'año{,s}' },
  old: { en: 'old', pt: 'de idade', es: 'de edad' },
  older: {
    en: 'older than|more than',
    pt: '{mais velh{o,a},a mais} {,do }que',
    es: '{mayor,más} que',
  },
  younger: {
    en: 'younger than|less than',
    pt: '{mais nov{o,a},a menos} {,do }que',
    es: '{menor,menos} que',
  },
  asOldAs: { en: 'as old as', pt: '', es: 'de edad que' },
  twice: { en: 'twice', pt: 'o dobro', es: 'el doble' },
  thrice: { en: 'thrice', pt: 'o triplo', es: 'el triple' },
  fourfold: { en: '', pt: 'o quádruplo', es: 'el cuádruple' },
  half: { en: 'half', pt: '{,a }metade', es: 'la mitad' },
  thatOf: { en: 'that of', pt: 'da d{e,o,a}', es: '{de,que} la de{,l}' },
  hence: { en: 'in', pt: 'daqui a|dentro de', es: 'dentro de' },
  fromNow: { en: 'from now', pt: '', es: '' },
  ago: { en: 'ago', pt: 'atrás', es: '' },
  since: { en: '', pt: 'há', es: 'hace' },
  today: { en: 'now|today', pt: 'hoje|atualmente|agora', es: 'hoy|actualmente|ahora' },
  sum: { en: 'the sum of', pt: 'a soma d{e,as}', es: 'la suma de{, las}' },
  addUp: { en: 'add up to', pt: 'somam', es: 'suman' },
  inHowMany: {
    en: 'in how many years',
    pt: '{daqui a,dentro de} quantos anos',
    es: 'dentro de cuántos años',
  },
  howManyAgo: { en: 'how many years ago', pt: 'há quantos anos', es: 'hace cuántos años' },
  bothAges: {
    en: 'how old {are they,is each}{, of them}|{find,what are} their {,present ,current }ages|find the {,present ,current }age of each',
    pt: '{qual é,qual,determine} a idade {,atual }de cada um{,a}|quantos anos tem cada um{,a}|quais são {,as }suas idades',
    es: '{qué edad,cuántos años} tiene cada un{o,a}|{halla,calcula,cuál es} la edad {,actual }de cada un{o,a}|{cuáles son,halla,calcula} sus edades{, actuales}',
  },
  howOld: { en: 'how old', pt: 'quantos anos|que idade', es: 'cuántos años|qué edad' },
});

/** times × someone's age + gap. With nobody, it is a number of years. */
interface Age {
  of?: Mention;
  times?: Expr;
  gap?: ['+' | '-', Expr];
  years?: Expr;
}

interface Fact {
  who: Mention[] | 'all';
  is: Age | 'asked';
  /** Each of them is asked about, and not their sum. */
  isEach?: true;
  tense: Tense;
  shift?: ['+' | '-', Expr | 'asked'];
}

const IMPLIED = pronoun('implied');

function sentence(): Parser<Fact[]> {
  const tense = table(w, { present: 'present', past: 'past', future: 'future' });
  const ageOf = either(
    rule([possessor, w.age], itself),
    rule(['the?', w.age, 'of', party], itself),
  );
  const times = either(
    rule([number, small.times], itself),
    rule(
      [table(w, { twice: [2, 1], thrice: [3, 1], fourfold: [4, 1], half: [1, 2] })],
      ([top, bottom]) => literal(rational(top, bottom)),
    ),
  );
  const other = either(rule(['of?', ageOf], itself), rule([[w.asOldAs, w.thatOf], party], itself));
  const multiple = rule([times, other], (factor, of): Age => ({ of, times: factor }));
  const gap = rule(
    [number, perhaps(w.years), table(w, { older: '+', younger: '-' })],
    (size, sign): Age['gap'] => [sign, size],
  );
  const age = either<Age>(
    rule([number, perhaps(w.years, perhaps(w.old))], (years) => ({ years })),
    multiple,
    rule(
      [
        gap,
        either<Age>(
          multiple,
          rule([either(party, ageOf)], (of) => ({ of })),
        ),
      ],
      (by, rest) => ({ ...rest, gap: by }),
    ),
  );
  const when = either<Pick<Fact, 'shift'>>(
    rule([w.hence, number, w.years, perhaps(w.fromNow)], (size) => ({
      shift: ['+', size] as Fact['shift'],
    })),
    rule([number, w.years, table(w, { fromNow: '+', ago: '-' })], (size, sign) => ({
      shift: [sign, size] as Fact['shift'],
    })),
    rule([w.since, number, w.years], (size) => ({ shift: ['-', size] as Fact['shift'] })),
    rule([table(w, { inHowMany: '+', howManyAgo: '-' })], (sign): Pick<Fact, 'shift'> => ({
      shift: [sign, 'asked'],
    })),
    rule([w.today], () => ({})),
  );
  const everyone = either<Fact['who']>(
    rule([small.whose, w.ages], () => 'all' as const),
    rule([maybe('the'), w.ages, 'of', party, 'and', 'of?', party], (a, b) => [a, b]),
  );
  const subject = either<Fact['who']>(
    rule([optional(either(party, ageOf))], (one) => [one ?? IMPLIED]),
    rule([w.sum, everyone], itself),
  );
  const clause = either<Fact>(
    rule([subject, tense, age], (who, time, is) => ({ who, tense: time, is })),
    rule([small.will, subject, small.be, age], (who, is): Fact => ({ who, tense: 'future', is })),
    rule([w.past, subject, age], (who, is): Fact | undefined =>
      who[0] === IMPLIED ? undefined : { who, tense: 'past', is },
    ),
    rule([small.total, ',?', small.they, small.is, number, w.years, w.old], (years): Fact => ({
      who: 'all',
      tense: 'present',
      is: { years },
    })),
    rule([everyone, w.addUp, number, perhaps(w.years)], (who, years): Fact => ({
      who,
      tense: 'present',
      is: { years },
    })),
    rule([w.bothAges], (): Fact => ({ who: 'all', tense: 'present', is: 'asked', isEach: true })),
    rule([w.sum, everyone, when, tense, age], (who, time, verb, is): Fact => ({
      who,
      ...time,
      tense: verb,
      is,
    })),
    rule([w.howOld, tense, party], (time, who): Fact => ({ who: [who], tense: time, is: 'asked' })),
    rule([w.howOld, party, tense], (who, time): Fact => ({ who: [who], tense: time, is: 'asked' })),
    rule([w.howOld, small.will, party, small.be], (who): Fact => ({
      who: [who],
      tense: 'future',
      is: 'asked',
    })),
    rule(
      [
        small.whatIs,
        either(
          ageOf,
          rule([possessor, w.presentAge], itself),
          rule(['the', w.presentAge, 'of', party], itself),
        ),
      ],
      (who): Fact => ({ who: [who], tense: 'present', is: 'asked' }),
    ),
  );
  return rule([optional(when), phrase(',?'), clause, optional(when)], (before, fact, after) =>
    [before, after, fact.shift].filter(Boolean).length > 1
      ? undefined
      : [{ ...fact, ...before, ...after }],
  );
}

const TENSE_OF = { '+': 'future', '-': 'past', now: 'present' } as const;

function setUp(facts: Fact[], { setUp: equations, cast, language }: Scene): Sought {
  const question =
    onlyOne(
      facts.map((one) => (one.is === 'asked' || one.shift?.[1] === 'asked' ? one : undefined)),
    ) ?? misfit('it asks for no age');
  const ages = new Map<Party, Expr>();
  const label = (name: string) => `${nameOfWord(w.age)[language]} (${name})`;
  const personOf = (mention: Mention, apart: Party[] = []) => {
    // After "a father and his son", "the son" is that son.
    const [relative] = [...ages.keys()].filter(
      ({ name }) => mention.kind === 'person' && name.startsWith(`${mention.name} · `),
    );
    const person = relative ?? cast.resolve(mention, apart);
    if (!isPerson(person)) misfit('an age is of no person');
    if (!ages.has(person)) ages.set(person, equations.unknown(label(person.name), true));
    return person;
  };
  let sought: Expr | undefined;
  for (const fact of [...facts.filter((one) => one !== question), question]) {
    const { who, is, tense, shift } = fact;
    if (tense !== TENSE_OF[shift?.[0] ?? 'now']) doubt('when an age is meant');
    if (shift?.[1] === 'asked')
      sought =
        is === 'asked'
          ? misfit('it asks two things')
          : equations.unknown(nameOfWord(w.years)[language], true);
    const years = shift?.[1] === 'asked' ? sought : shift && equations.told(shift[1]);
    const then = (person: Party) => {
      const age = ages.get(person) ?? literal(0);
      return shift && years ? enclose(equations.within(binary(age, shift[0], years), true)) : age;
    };
    const people = who === 'all' ? [...ages.keys()] : who.map((one) => personOf(one));
    if (who === 'all' && people.length !== 2) doubt('whose ages are added');
    const [first, ...others] = ages.values();
    if (fact.isEach && first) return { value: first, others };
    const left = folded('+', people.map(then));
    if (is === 'asked') {
      sought = equations.named(label('?'), left, true);
      continue;
    }
    const base = is.of ? then(personOf(is.of, people)) : equations.told(is.years ?? literal(0));
    const multiple = is.times ? binary(equations.told(is.times), '*', base) : base;
    equations.equate(
      left,
      is.gap ? binary(multiple, is.gap[0], equations.told(is.gap[1])) : multiple,
    );
  }
  return { value: sought ?? misfit('it asks for no age') };
}

export const ages = defineClosedFrame(w, sentence, setUp);
