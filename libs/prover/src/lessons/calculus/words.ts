import { defineRules } from '../rules.js';

export const DERIVATIVES = defineRules('value', {
  constantRule: {
    en: 'The derivative of a constant is 0',
    pt: 'A derivada de uma constante é 0',
    es: 'La derivada de una constante es 0',
  },
  linearRule: {
    en: 'The derivative of kx is k',
    pt: 'A derivada de kx é k',
    es: 'La derivada de kx es k',
  },
  sumRule: {
    en: 'Differentiate term by term',
    pt: 'Derive termo a termo',
    es: 'Deriva término a término',
  },
  polynomialRule: {
    en: 'Use the power rule on each term',
    pt: 'Use a regra da potência em cada termo',
    es: 'Usa la regla de la potencia en cada término',
  },
  constantMultipleRule: {
    en: 'Take the constant factor out',
    pt: 'Ponha o fator constante para fora',
    es: 'Saca fuera el factor constante',
  },
  powerRule: {
    en: "Power rule, (xⁿ)' = nxⁿ⁻¹",
    pt: "Regra da potência, (xⁿ)' = nxⁿ⁻¹",
    es: "Regla de la potencia, (xⁿ)' = nxⁿ⁻¹",
  },
  productRule: {
    en: "Product rule, (uv)' = u'v + uv'",
    pt: "Regra do produto, (uv)' = u'v + uv'",
    es: "Regla del producto, (uv)' = u'v + uv'",
  },
  quotientRule: {
    en: "Quotient rule, (u/v)' = (u'v - uv')/v²",
    pt: "Regra do quociente, (u/v)' = (u'v - uv')/v²",
    es: "Regla del cociente, (u/v)' = (u'v - uv')/v²",
  },
  chainRule: {
    en: 'Chain rule, with the inner function {0}',
    pt: 'Regra da cadeia, com a função interna {0}',
    es: 'Regla de la cadena, con la función interior {0}',
  },
  standardDerivative: {
    en: 'Use the derivative of {0}',
    pt: 'Use a derivada de {0}',
    es: 'Usa la derivada de {0}',
  },
  outerDerivative: {
    en: 'Differentiate the outer function',
    pt: 'Derive a função externa',
    es: 'Deriva la función exterior',
  },
  asPower: { en: 'Write as a power', pt: 'Escreva como potência', es: 'Escribe como potencia' },
  asExponential: {
    en: 'Write as a power of e',
    pt: 'Escreva como potência de e',
    es: 'Escribe como potencia de e',
  },
});

export const INTEGRALS = defineRules('slope', {
  integrateConstant: {
    en: 'The integral of a constant k is kx',
    pt: 'A integral de uma constante k é kx',
    es: 'La integral de una constante k es kx',
  },
  integrateTerms: {
    en: 'Integrate term by term',
    pt: 'Integre termo a termo',
    es: 'Integra término a término',
  },
  constantOutOfIntegral: {
    en: 'Take the constant factor out',
    pt: 'Ponha o fator constante para fora',
    es: 'Saca fuera el factor constante',
  },
  integratePower: {
    en: 'Power rule, ∫ xⁿ dx = xⁿ⁺¹/(n + 1)',
    pt: 'Regra da potência, ∫ xⁿ dx = xⁿ⁺¹/(n + 1)',
    es: 'Regla de la potencia, ∫ xⁿ dx = xⁿ⁺¹/(n + 1)',
  },
  standardIntegral: {
    en: 'Use the integral of {0}',
    pt: 'Use a integral de {0}',
    es: 'Usa la integral de {0}',
  },
  changeOfVariable: {
    en: 'Substitute {0}',
    pt: 'Faça a substituição {0}',
    es: 'Haz el cambio de variable {0}',
  },
  byParts: {
    en: 'Integrate by parts, with u = {0} and dv = {1}',
    pt: 'Integre por partes, com u = {0} e dv = {1}',
    es: 'Integra por partes, con u = {0} y dv = {1}',
  },
  expandIntegrand: {
    en: 'Rewrite the integrand',
    pt: 'Reescreva o integrando',
    es: 'Reescribe el integrando',
  },
  divideIntegrand: {
    en: 'Divide the polynomials',
    pt: 'Divida os polinômios',
    es: 'Divide los polinomios',
  },
  partialFractions: {
    en: 'Split into partial fractions',
    pt: 'Decomponha em frações parciais',
    es: 'Descompón en fracciones simples',
  },
  halfAngle: {
    en: 'Use the double-angle formula',
    pt: 'Use a fórmula do arco duplo',
    es: 'Usa la fórmula del ángulo doble',
  },
  addConstant: {
    en: 'Add the constant of integration',
    pt: 'Some a constante de integração',
    es: 'Suma la constante de integración',
  },
  antiderivative: { en: 'Integrate {0}', pt: 'Integre {0}', es: 'Integra {0}' },
});

export const DIFFERENTIALS = defineRules('value', {
  differential: { en: 'Differentiate {0}', pt: 'Derive {0}', es: 'Deriva {0}' },
});
