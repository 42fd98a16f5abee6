import { binary, call, enclose, type Expr } from '@quaestio/math';
import { unitNamed } from '../../../answers/scale.js';
import { either, type Parser, table } from '../../../grammar/parser.js';
import { maybe, perhaps, phrase, rule } from '../../../grammar/rule.js';
import { defineWords, nameOfWord } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { unitName } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';
import { agreed, defineClosedFrame, type Measured, measured, onlyOne } from './closed-frame.js';

const w = defineWords({
  distance: { en: 'distance', pt: 'distância', es: 'distancia' },
  time: { en: 'time', pt: 'tempo', es: 'tiempo' },
  movers: {
    en: 'two {cars,trains,buses,planes,boats,cyclists,runners,trucks}',
    pt: 'dois {carros,trens,ônibus,aviões,barcos,ciclistas,caminhões}',
    es: 'dos {coches,autos,trenes,autobuses,aviones,barcos,ciclistas,camiones}',
  },
  leave: {
    en: '{leave,start from} {a,the,the same} {station,town,city,place,point,airport}',
    pt: 'partem d{e uma,a mesma} {estação,cidade}|partem do mesmo ponto',
    es: '{salen,parten} de {una,la misma} {estación,ciudad}|{salen,parten} del mismo punto',
  },
  atOnce: {
    en: 'at the same time',
    pt: 'ao mesmo tempo|simultaneamente',
    es: 'a la vez|al mismo tiempo',
  },
  travel: {
    en: '{,and }{travel,traveling,travelling,move}',
    pt: '{,e }{viajam,seguem}',
    es: '{,y }{viajan,circulan,van}',
  },
  apart: {
    en: 'in opposite directions',
    pt: 'em sentidos {opostos,contrários}',
    es: 'en {sentidos,direcciones} {opuest,contrari}{o,a}s',
  },
  alongside: { en: 'in the same direction', pt: 'no mesmo sentido', es: 'en el mismo sentido' },
  towards: { en: 'toward{,s} each other', pt: 'um em direção ao outro', es: 'uno hacia el otro' },
  areAt: { en: 'are', pt: 'estão a', es: 'están a' },
  between: { en: 'apart', pt: '{de distância,um do outro}', es: '{de distancia,uno del otro}' },
  speeds: { en: 'at{, speeds of}', pt: 'a|com velocidades de', es: 'a|con velocidades de' },
  howFarApart: {
    en: 'how far apart {are they,will they be}',
    pt: 'qual {é,será} a distância entre eles',
    es: '{a qué distancia estarán,qué distancia los separa}',
  },
  whenWill: {
    en: '{after,in} how many hours will they|how long until they',
    pt: '{depois de,em,após} quantas horas{, eles}',
    es: '{al cabo de,en} cuántas horas',
  },
  meet: { en: 'meet', pt: 'se encontra{m,rão}', es: 'se {encuentran,encontrarán}' },
  beAt: { en: 'be|are', pt: 'estarão a', es: 'estarán a' },
});

interface Fact {
  way?: 'apart' | 'alongside' | 'towards';
  speeds?: Measured[];
  /** How far apart they start, or end. */
  start?: Measured;
  end?: Measured;
  time?: Measured;
  asked?: 'distance' | 'time' | 'meeting';
}

function sentence(): Parser<Fact[]> {
  const speed = either<Measured>(
    rule([measured, [small.per, '/'], unitName], (one, per) => (per === 'h' ? one : undefined)),
    rule([number, small.milesPerHour], (size) => ({ size, unit: 'mi' })),
  );
  const speeds = rule([maybe(','), w.speeds, speed, 'and', speed], (a, b) => [a, b]);
  const moving = phrase(perhaps(w.atOnce), ',?', perhaps(w.travel));
  return either<Fact[]>(
    rule(
      [w.movers, w.leave, moving, table(w, { apart: 'apart', alongside: 'alongside' }), speeds],
      (way, both) => [{ way, speeds: both }],
    ),
    rule(
      [w.movers, w.areAt, measured, w.between, moving, w.towards, speeds],
      (start, both): Fact[] => [{ way: 'towards', start, speeds: both }],
    ),
    rule(
      [w.howFarApart, [small.after, small.atTheEndOf, small.within], measured],
      (time): Fact[] => [{ asked: 'distance', time }],
    ),
    rule([w.whenWill, w.beAt, measured, w.between], (end): Fact[] => [{ asked: 'time', end }]),
    rule([w.whenWill, w.meet], (): Fact[] => [{ asked: 'meeting' }]),
  );
}

/** Two that set out together part, or close, at the sum of their speeds or at the difference. */
function setUp(facts: Fact[], { setUp: equations, language }: Scene): Sought {
  const one = <Key extends keyof Fact>(key: Key) => onlyOne(facts.map((fact) => fact[key]));
  const [way, asked, time, gap] = [
    one('way'),
    one('asked'),
    one('time'),
    onlyOne([one('start'), one('end')]),
  ];
  const [first, second] = one('speeds') ?? [];
  if (!first || !second || !asked) return misfit('it tells of no two that move');
  const unit = agreed([first.unit, second.unit, gap?.unit]) ?? '';
  if (
    (way === 'towards') !== (asked === 'meeting') ||
    (time && time.unit !== 'h') ||
    !/^(?:km|mi)$/.test(unit)
  )
    doubt('how far apart they are');
  const quantity = (name: 'distance' | 'time', value: Expr | undefined) => {
    const unknown = equations.unknown(nameOfWord(w[name])[language], false);
    if (value) equations.equate(unknown, equations.told(value));
    return unknown;
  };
  const [distance, hours] = [quantity('distance', gap?.size), quantity('time', time?.size)];
  const [a, b] = [equations.told(first.size), equations.told(second.size)];
  const closing = way === 'alongside' ? call('abs', binary(a, '-', b)) : enclose(binary(a, '+', b));
  equations.equate(distance, binary(closing, '*', hours));
  return asked === 'distance'
    ? { value: distance, unit: unitNamed(unit) }
    : { value: hours, unit: unitNamed('h') };
}

export const meetings = defineClosedFrame(w, sentence, setUp);
