// The area and the perimeter of an everyday thing that is a rectangle.
import { binary, enclose, type Expr, literal } from '@quaestio/math';
import { unitNamed } from '../../../answers/scale.js';
import { either, optional, type Parser, table } from '../../../grammar/parser.js';
import { aSign, itself, maybe, perhaps, phrase, repeated, rule } from '../../../grammar/rule.js';
import { raised } from '../../../values/terms.js';
import { defineWords, nameOfWord } from '../../../words/word.js';
import { w as small } from '../lexicon/words.js';
import { doubt, misfit } from '../meaning/refusals.js';
import type { Scene } from '../meaning/scene.js';
import type { Sought } from '../meaning/set-up.js';
import { isLength } from '../meaning/things.js';
import { unitName } from '../syntax/amounts.js';
import { number } from '../syntax/numbers.js';
import { type Mention, party, possessor } from '../syntax/parties.js';
import {
  aboveZero,
  agreed,
  defineClosedFrame,
  measured,
  onlyOne,
  type Named,
  namedIn,
  theOneParty,
  theOneThing,
} from './closed-frame.js';

const w = defineWords({
  flatThing: {
    en: [
      '{,vegetable ,flower }garden|{,back}yard|lawn|{,soccer ,football }field|playground|patio|deck|plot{, of land}|farm|park',
      '{,living ,dining ,bed,class}room|kitchen|hall|floor|ceiling|rug|carpet|mat|blanket|quilt|towel|tablecloth',
      'sandbox|{,swimming }pool|{basketball,tennis} court|parking lot|table{,top}|tile|card|envelope|page|photo{,graph}',
      '{sheet,piece} of {paper,cardboard,plywood,fabric,cloth}|paper|wall|door|window|screen|poster|picture|painting|banner|flag',
    ],
    pt: 'terreno|jardim|quintal|campo|quadra|horta|sala|quarto|piso|tapete|piscina|mesa|folha|parede|cartaz|quadro',
    es: 'terreno|jardín|patio|campo|parcela|huerto|finca|sala|salón|habitación|alfombra|piscina|mesa|hoja|pared|cartel',
  },
  rectangular: { en: 'rectangular', pt: 'retangular', es: 'rectangular' },
  square: { en: 'square|sq|sq .', pt: 'quadrad{o,a}{,s}', es: 'cuadrad{o,a}{,s}' },
  squareAfter: { en: '', pt: 'quadrados', es: 'cuadrados' },
  length: { en: 'length', pt: 'comprimento', es: 'largo|longitud' },
  width: { en: 'width|breadth', pt: 'largura', es: 'ancho|anchura' },
  side: { en: 'side{, length}', pt: 'lado', es: 'lado' },
  area: { en: '{,total }area', pt: 'área', es: 'área|superficie' },
  perimeter: { en: 'perimeter', pt: 'perímetro', es: 'perímetro' },
  long: { en: 'long|in length', pt: 'de comprimento', es: 'de {largo,longitud}' },
  wide: { en: 'wide|in width', pt: 'de largura', es: 'de {ancho,anchura}' },
  aSide: { en: 'on {each,a} side', pt: 'de lado', es: 'de lado' },
  around: { en: '', pt: 'de perímetro', es: 'de perímetro' },
  howWide: { en: 'how wide', pt: '', es: '' },
  measuring: { en: 'measure{s,d}|has|had', pt: 'mede|tem|possui', es: 'mide|tiene' },
  owning: { en: 'has|had|bought|made|built|owns', pt: 'tem|comprou', es: 'tiene|compró' },
  thatIs: {
    en: '{that,which} {is,was,measures}|measuring',
    pt: 'que mede|medindo',
    es: 'que mide',
  },
  twice: { en: 'twice', pt: 'o dobro', es: 'el doble' },
  longer: { en: '{more,longer} than', pt: '{a mais,maior} {,do }que', es: '{más,mayor} que' },
  shorter: { en: '{less,shorter} than', pt: '{a menos,menor} {,do }que', es: '{menos,menor} que' },
});

type Name = 'length' | 'width' | 'side' | 'area' | 'perimeter';

interface Fact {
  thing?: Named;
  owner?: Mention;
  isSquare?: boolean;
  name?: Name;
  /** With no size and no `of`, it is asked for. */
  size?: Expr;
  unit?: string;
  isSquared?: boolean;
  /** It is so many times another measure, or so much more or less. */
  of?: Name;
  operator?: '+' | '-' | '*';
}

function subject(): Parser<Fact> {
  const shape = optional(table(w, { rectangular: false, square: true }));
  const article = either<{ owner?: Mention; isNew: boolean }>(
    rule([possessor], (owner) => ({ owner, isNew: false })),
    rule([maybe('this')], () => ({ isNew: false })),
    rule(['a'], () => ({ isNew: true })),
  );
  return either<Fact>(
    rule(
      [article, shape, namedIn(w.flatThing), shape],
      ({ owner, isNew }, before, name, after) => ({
        owner,
        thing: { name, isNew },
        isSquare: before ?? after,
      }),
    ),
    rule([small.it], () => ({})),
  );
}

function sentence(): Parser<Fact[]> {
  const thing = subject();
  const name = table(w, {
    length: 'length',
    width: 'width',
    side: 'side',
    area: 'area',
    perimeter: 'perimeter',
  });
  // "8 feet square" is 8 feet on each side.
  const squared = [w.squareAfter, phrase(aSign(/^\^$/), '{?', aSign(/^2$/), '}?')];
  const value = either<Fact>(
    measured,
    rule([number, w.square, unitName], (size, unit) => ({ size, unit, isSquared: true })),
    rule([measured, squared], (one) => ({ ...one, isSquared: true })),
  );
  const dimension = table(w, { long: 'length', wide: 'width', aSide: 'side', around: 'perimeter' });
  const details = rule(
    [
      repeated(
        either<Fact[]>(
          rule([measured, dimension], (one, what) => [{ ...one, name: what }]),
          rule([perhaps([small.with, w.measuring]), 'a?', name, 'of', value], (what, one) => [
            { ...one, name: what },
          ]),
          rule([measured, small.by, measured], (a, b): Fact[] => [
            { ...a, name: 'length' },
            { ...b, name: 'width' },
          ]),
        ),
        perhaps(['and', small.by]),
      ),
    ],
    (all) => all.flat(),
  );
  const measure = either<Fact[]>(
    rule([['the', 'each'], name, 'of', thing], (what, one) => [one, { name: what }]),
    rule([['the', 'each', small.whose], name], (what) => [{ name: what }]),
  );
  const other = rule(['of?', [maybe('the'), small.whose], name], itself);
  const told = either<Fact>(
    value,
    rule([w.twice, other], (of): Fact => ({ of, operator: '*', size: literal(2) })),
    rule([number, small.times, other], (size, of): Fact => ({ of, operator: '*', size })),
    rule([measured, table(w, { longer: '+', shorter: '-' }), other], (one, operator, of) => ({
      ...one,
      operator,
      of,
    })),
  );
  const being = [small.is, small.was, w.measuring];
  return either<Fact[]>(
    rule([thing, [...being, phrase('of')], details], (one, all) => [one, ...all]),
    rule([party, w.owning, thing, perhaps([w.thatIs, 'of']), details], (owner, one, all) => [
      { owner },
      one,
      ...all,
    ]),
    rule([measure, being, 'of?', told], (all, one) => [
      ...all.slice(0, -1),
      { ...all.at(-1), ...one },
    ]),
    rule([[small.whatIs, phrase(small.howMuch, w.measuring)], measure], itself),
    rule([[small.howLong], being, thing], (one): Fact[] => [one, { name: 'length' }]),
    rule([w.howWide, being, thing], (one): Fact[] => [one, { name: 'width' }]),
  );
}

function setUp(facts: Fact[], scene: Scene): Sought {
  const { setUp: equations, language } = scene;
  theOneThing(facts.map(({ thing }) => thing));
  theOneParty(
    facts.map(({ owner }) => owner),
    scene,
  );
  const isSquare = agreed(facts.map((one) => one.isSquare)) ?? false;
  const unit = agreed(facts.map((one) => one.unit)) ?? '';
  const asked =
    onlyOne(facts.map(({ name, size }) => (size ? undefined : name))) ??
    misfit('it asks for no measure');
  const stated = facts.flatMap(({ name, size, ...rest }) =>
    name && size ? { name, size, ...rest } : [],
  );
  const fitsUnit = stated.every(
    ({ name, isSquared = false, of }) => isSquared === (name === 'area') && of !== 'area',
  );
  if (!isLength({ head: unit, isUnit: true, qualities: [] }) || !fitsUnit)
    misfit('a unit does not fit what it measures');

  const unknown = (name: Name) => equations.unknown(nameOfWord(w[name])[language], false);
  const length = unknown(isSquare ? 'side' : 'length');
  const width = isSquare ? length : unknown('width');
  const valueOf = (name: Name): Expr => {
    if (name === 'area') return binary(length, '*', width);
    if (name === 'perimeter') return binary(literal(2), '*', enclose(binary(length, '+', width)));
    if (name === 'side' && !isSquare) doubt('which side is meant');
    return name === 'width' ? width : length;
  };
  for (const { name, size, of, operator } of stated) {
    const told = equations.told(aboveZero(size));
    equations.equate(valueOf(name), of && operator ? binary(valueOf(of), operator, told) : told);
  }
  const value = equations.named(nameOfWord(w[asked])[language], valueOf(asked), false);
  return {
    value,
    unit: raised(unitNamed(unit), asked === 'area' ? 2 : 1),
    needsOneNumber: isSquare,
  };
}

export const rectangles = defineClosedFrame(w, sentence, setUp);
