import { evaluate, type Form } from '@quaestio/math';
import { written } from '../answers/style.js';
import type { Wanted } from '../core/asked.js';
import { type Voice, worded } from '../steps/worded.js';
import { filledIn, type Worded } from '../words/word.js';

const FORMS: Record<Form, Worded> = {
  worked: { en: 'worked out', pt: 'calculado', es: 'calculado' },
  simplest: { en: 'in simplest form', pt: 'na forma mais simples', es: 'en su forma más simple' },
  expanded: { en: 'expanded', pt: 'desenvolvido', es: 'desarrollado' },
  decimal: { en: 'as a decimal', pt: 'em decimal', es: 'en decimal' },
  fraction: { en: 'as a fraction', pt: 'como fração', es: 'como fracción' },
  mixed: { en: 'as a mixed number', pt: 'como número misto', es: 'como número mixto' },
  percent: { en: 'as a percentage', pt: 'em porcentagem', es: 'en porcentaje' },
  scientific: {
    en: 'in scientific notation',
    pt: 'em notação científica',
    es: 'en notación científica',
  },
};

const LINE_FORMS = {
  slopeIntercept: 'y = mx + b',
  standard: 'ax + by = c',
  general: 'ax + by + c = 0',
  pointSlope: 'y − y₁ = m(x − x₁)',
  symmetric: '(x − x₁)/u = (y − y₁)/v',
};

const PHRASES = {
  in: { en: 'in {0}', pt: 'em {0}', es: 'en {0}' },
  radix: { en: 'in base {0}', pt: 'na base {0}', es: 'en base {0}' },
  degrees: { en: 'in degrees', pt: 'em graus', es: 'en grados' },
  radians: { en: 'in radians', pt: 'em radianos', es: 'en radianes' },
  step: {
    en: 'to the nearest {0}',
    pt: 'ao múltiplo de {0} mais próximo',
    es: 'al múltiplo de {0} más cercano',
  },
  figures: {
    en: 'to {0} significant figures',
    pt: 'com {0} algarismos significativos',
    es: 'con {0} cifras significativas',
  },
  improper: { en: 'improper', pt: 'imprópria', es: 'impropia' },
  exact: { en: 'exactly', pt: 'de forma exata', es: 'de forma exacta' },
  intervals: { en: 'as intervals', pt: 'em intervalos', es: 'en intervalos' },
  positiveExponents: {
    en: 'with positive exponents',
    pt: 'com expoentes positivos',
    es: 'con exponentes positivos',
  },
  absoluteValues: {
    en: 'with letters of any sign',
    pt: 'com letras de qualquer sinal',
    es: 'con letras de cualquier signo',
  },
  graph: {
    en: 'and a graph, which is not drawn here',
    pt: 'e um gráfico, que não é desenhado aqui',
    es: 'y una gráfica, que no se dibuja aquí',
  },
  positive: {
    en: 'with every letter positive',
    pt: 'com todas as letras positivas',
    es: 'con todas las letras positivas',
  },
} satisfies Record<string, Worded>;

/** Says back each thing that was asked of the answer, so that a reader sees that none was dropped. */
export function wantedInWords(how: Wanted, voice: Voice): string[] {
  const say = (phrase: Worded, detail: string | number = '') =>
    filledIn(phrase[voice.language], [String(detail)]);
  const rounding = (to: NonNullable<Wanted['rounding']>) =>
    'step' in to
      ? say(
          PHRASES.step,
          worded(written(evaluate(to.step), { units: [], prefersDecimals: true }), voice),
        )
      : say(PHRASES.figures, to.figures);
  const phrases: Record<
    Exclude<keyof Wanted, 'method' | 'mayBePrime' | 'check'>,
    string | undefined
  > = {
    forms: how.forms?.map((form) => say(FORMS[form])).join(', '),
    isImproper: how.isImproper && say(PHRASES.improper),
    unit: how.unit && say(PHRASES.in, worded(how.unit, voice)),
    radix: how.radix === undefined ? undefined : say(PHRASES.radix, how.radix),
    angle: how.angle && say(PHRASES[how.angle]),
    rounding: how.rounding && rounding(how.rounding),
    exact: how.exact && say(PHRASES.exact),
    intervals: how.intervals && say(PHRASES.intervals),
    lineForm: how.lineForm && LINE_FORMS[how.lineForm],
    domain: how.domain && say(PHRASES.in, how.domain === 'real' ? 'ℝ' : 'ℂ'),
    positive: how.positive && say(PHRASES.positive),
    positiveExponents: how.positiveExponents && say(PHRASES.positiveExponents),
    absoluteValues: how.absoluteValues && say(PHRASES.absoluteValues),
    graph: how.graph && say(PHRASES.graph),
  };
  return Object.values(phrases).filter((phrase) => phrase !== undefined);
}
