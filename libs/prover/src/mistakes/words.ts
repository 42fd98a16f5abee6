import type { Worded } from '../words/word.js';

/** How each faulty rule is told to a pupil. */
export const MISTAKES = {
  signKept: {
    en: 'A term crossed to the other side and kept its sign.',
    pt: 'Um termo passou para o outro lado sem trocar de sinal.',
    es: 'Un término pasó al otro lado sin cambiar de signo.',
  },
  inequalityNotTurned: {
    en: 'Dividing by a negative number turns the inequality round.',
    pt: 'Dividir por um número negativo inverte a desigualdade.',
    es: 'Dividir entre un número negativo invierte la desigualdad.',
  },
  coefficientSubtracted: {
    en: 'A number that multiplies was subtracted instead of divided by.',
    pt: 'Um número que multiplica passou subtraindo, em vez de dividindo.',
    es: 'Un número que multiplica pasó restando, en vez de dividiendo.',
  },
  wrongInverse: {
    en: 'A multiplication or a division was undone the wrong way round.',
    pt: 'Uma multiplicação ou divisão foi desfeita ao contrário.',
    es: 'Una multiplicación o división se deshizo al revés.',
  },
  powerOfSum: {
    en: 'A power of a sum is not the sum of the powers: (a + b)² is not a² + b².',
    pt: 'A potência de uma soma não é a soma das potências: (a + b)² não é a² + b².',
    es: 'La potencia de una suma no es la suma de las potencias: (a + b)² no es a² + b².',
  },
  rootOfSum: {
    en: 'The root of a sum is not the sum of the roots.',
    pt: 'A raiz de uma soma não é a soma das raízes.',
    es: 'La raíz de una suma no es la suma de las raíces.',
  },
  denominatorsAdded: {
    en: 'The denominators were added or subtracted, as if they were numerators.',
    pt: 'Os denominadores foram somados ou subtraídos, como se fossem numeradores.',
    es: 'Los denominadores se sumaron o restaron, como si fueran numeradores.',
  },
  numeratorsNotScaled: {
    en: 'The denominator was changed, but not the numerators with it.',
    pt: 'O denominador mudou, mas os numeradores não o acompanharam.',
    es: 'Se cambió el denominador, pero no los numeradores.',
  },
  notInverted: {
    en: 'The fractions were multiplied without inverting the divisor.',
    pt: 'As frações foram multiplicadas sem inverter o divisor.',
    es: 'Las fracciones se multiplicaron sin invertir el divisor.',
  },
  termsCancelled: {
    en: 'A term of a sum was cancelled. Only factors of the whole can be.',
    pt: 'Cancelou-se uma parcela de uma soma. Só se cancelam fatores.',
    es: 'Se canceló un sumando. Solo se cancelan factores.',
  },
  distributedOnce: {
    en: 'The factor multiplied only the first term in the brackets.',
    pt: 'O fator multiplicou só o primeiro termo dos parênteses.',
    es: 'El factor multiplicó solo el primer término del paréntesis.',
  },
  minusBeforeBracket: {
    en: 'A minus before brackets changes the sign of every term in them.',
    pt: 'O sinal de menos antes dos parênteses troca o sinal de todos os termos.',
    es: 'El signo menos delante de un paréntesis cambia el signo de todos sus términos.',
  },
  crossTermsLeftOut: {
    en: 'Each term of one bracket must multiply each term of the other.',
    pt: 'Cada termo de um fator deve multiplicar cada termo do outro.',
    es: 'Cada término de un paréntesis debe multiplicar a cada término del otro.',
  },
  exponentsMultiplied: {
    en: 'In a product of powers the exponents add. They do not multiply.',
    pt: 'Num produto de potências, os expoentes somam-se, e não se multiplicam.',
    es: 'En un producto de potencias, los exponentes se suman, no se multiplican.',
  },
  exponentsDivided: {
    en: 'In a quotient of powers the exponents subtract. They do not divide.',
    pt: 'Num quociente de potências, os expoentes subtraem-se, e não se dividem.',
    es: 'En un cociente de potencias, los exponentes se restan, no se dividen.',
  },
  exponentsAdded: {
    en: 'In a power of a power the exponents multiply. They do not add.',
    pt: 'Numa potência de potência, os expoentes multiplicam-se, e não se somam.',
    es: 'En una potencia de una potencia, los exponentes se multiplican, no se suman.',
  },
  powerAsProduct: {
    en: 'The base was multiplied by the exponent.',
    pt: 'A base foi multiplicada pelo expoente.',
    es: 'La base se multiplicó por el exponente.',
  },
  coefficientNotRaised: {
    en: 'The exponent applies to the coefficient too.',
    pt: 'O expoente também se aplica ao coeficiente.',
    es: 'El exponente también afecta al coeficiente.',
  },
  negativeExponentAsSign: {
    en: 'A negative exponent gives a reciprocal, not a negative number.',
    pt: 'Um expoente negativo dá o inverso, e não um número negativo.',
    es: 'Un exponente negativo da el inverso, no un número negativo.',
  },
  leftToRight: {
    en: 'Multiplying and dividing come before adding and subtracting.',
    pt: 'Multiplicações e divisões vêm antes de adições e subtrações.',
    es: 'Las multiplicaciones y divisiones van antes que las sumas y restas.',
  },
  unlikeTermsJoined: {
    en: 'A number and a term with a letter are unlike, and do not combine.',
    pt: 'Um número e um termo com letra não são semelhantes, e não se juntam.',
    es: 'Un número y un término con letra no son semejantes, y no se pueden juntar.',
  },
  chainRuleLeftOut: {
    en: 'The chain rule also multiplies by the derivative of what is inside.',
    pt: 'A regra da cadeia também multiplica pela derivada da função de dentro.',
    es: 'La regla de la cadena también multiplica por la derivada de la función interior.',
  },
  productOfDerivatives: {
    en: 'A product or a quotient is not differentiated factor by factor.',
    pt: 'Um produto ou quociente não se deriva fator a fator.',
    es: 'Un producto o cociente no se deriva factor a factor.',
  },
  signLost: {
    en: 'A minus sign was lost.',
    pt: 'Perdeu-se um sinal de menos.',
    es: 'Se perdió un signo menos.',
  },
} satisfies Record<string, Worded>;
