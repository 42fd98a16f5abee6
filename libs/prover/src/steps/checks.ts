import type { Worded } from '../words/word.js';

/** The checks that several topics make. */
export const CHECKED = {
  numerically: {
    en: 'Evaluating it again numerically, to 40 digits or more, gives the same value.',
    pt: 'Um novo cálculo numérico, com 40 algarismos ou mais, dá o mesmo valor.',
    es: 'Un nuevo cálculo numérico, con 40 cifras o más, da el mismo valor.',
  },
  bySubstitution: {
    en: 'Substituting back satisfies every condition, exactly and numerically.',
    pt: 'A substituição satisfaz todas as condições, de forma exata e numérica.',
    es: 'La sustitución cumple todas las condiciones, de forma exacta y numérica.',
  },
  eachStep: {
    en: 'Each step follows from the one before.',
    pt: 'Cada passo decorre do anterior.',
    es: 'Cada paso se deduce del anterior.',
  },
  rootCount: {
    en: "Sturm's theorem confirms that no real root is missing.",
    pt: 'O teorema de Sturm confirma que não falta nenhuma raiz real.',
    es: 'El teorema de Sturm confirma que no falta ninguna raíz real.',
  },
  signs: {
    en: 'Every boundary, and points on both sides of it, were tested exactly and numerically.',
    pt: 'Cada fronteira, e pontos de ambos os lados dela, foram testados de forma exata e numérica.',
    es: 'Cada frontera, y puntos a ambos lados de ella, se comprobaron de forma exacta y numérica.',
  },
  product: {
    en: 'Multiplying back gives the original.',
    pt: 'Multiplicando de volta, obtém-se o original.',
    es: 'Al multiplicar de vuelta se obtiene el original.',
  },
  backwards: {
    en: 'Working backwards from the result gives what was given.',
    pt: 'Partindo do resultado, chega-se de volta aos dados.',
    es: 'Partiendo del resultado, se vuelve a los datos.',
  },
  byDefinition: {
    en: 'The result was tested against the definition.',
    pt: 'O resultado foi testado contra a definição.',
    es: 'El resultado se contrastó con la definición.',
  },
  byCounting: {
    en: 'Counting another way gives the same result.',
    pt: 'Contar de outra maneira dá o mesmo resultado.',
    es: 'Contar de otra manera da el mismo resultado.',
  },
  options: {
    en: 'Every other option was read and ruled out.',
    pt: 'Todas as outras alternativas foram lidas e descartadas.',
    es: 'Todas las demás opciones se leyeron y se descartaron.',
  },
  readings: {
    en: 'All {0} possible readings of the question give this answer.',
    pt: 'Todas as {0} leituras possíveis da pergunta dão esta resposta.',
    es: 'Las {0} lecturas posibles de la pregunta dan esta respuesta.',
  },
} satisfies Record<string, Worded>;
