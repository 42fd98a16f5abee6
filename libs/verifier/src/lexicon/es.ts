import { DECIMAL_MARKS, UNIT_WORDS } from '@quaestio/math';
import type { AnswerWords } from './answer-words.js';
import { spelledScales } from './spelled-numbers.js';

export const es: AnswerWords = {
  units: UNIT_WORDS.es,
  decimalMark: DECIMAL_MARKS.es,
  answerPhrases:
    'respuestas?(?: final| correcta| correctas)? (?:es|son|seria|sera)|(?:opcion|alternativa|letra) correcta es|opciones correctas son|resultado final es',
  answerLabels: 'respuestas?(?: final| correcta)?|rta|rpta|opcion correcta',
  approvals: 'correcta|valida|coherente|unica|la siguiente',
  optionNouns: 'letras?|opcion|opciones|alternativas?|incisos?',
  and: 'y',
  or: 'o|u|ó',
  copulas: 'es|son|era|fue|sera|seria|vale|da|obtenemos',
  reasons: 'porque|explicacion|justificacion|pues|ya que|puesto que|dado que',
  doubts: 'quizas?|tal vez|posiblemente|puede ser|podria',
  retractions:
    'en realidad|correccion|corrijo|espera|perdon|mejor dicho|me equivoque|quise decir|pensandolo bien',
  negations: 'no|nunca|ni|incorrecta|incorrecto|excepto',
  qualifiers:
    'mas|menos|mayor|menor|minimo|maximo|entre|hasta|veces|doble|mitad|medios?|media|tercios?|' +
    'cuartos?|quintos?|decim[oa]s?|centesim[oa]s?|milesim[oa]s?|al cuadrado|al cubo|' +
    'factorial|seno|coseno|tangente|logaritmo|cuadrado de|cubo de|inverso|opuesto|multiplo|triple|' +
    'raiz|elevado|dividido|negativos?|docenas?|decenas?|centenas?|billon|billones|si|' +
    'cuadruple|quintuple|pares|millares|casi',
  approximations: 'aproximadamente|alrededor de|exactamente|igual a|unos|unas',
  articles: 'el|la|los|las|un|una',
  prepositions: 'de|del|en|al|para|por|con|cada',
  true: 'verdadero|verdadera|cierto|si|v',
  false: 'falso|falsa|no|f',
  emptySet:
    '(?:sin|no (?:hay|tiene|existen?)) (?:solucion|soluciones|raices)(?: real| reales)?|(?:el )?conjunto vacio|(?:sistema )?incompatible',
  quantifiers: 'para (?:todo|cualquier|algun)|con|donde',
  numberKinds: 'enteros?|real|reales|natural',
  allReals: 'todos los (?:numeros )?reales',
  features:
    'dominio|rango|vertice|centro|radio|amplitud|periodo|pendiente|(?:diferencia|razon) comun',
  infinity: 'infinito',
  minus: 'menos',
  percent: 'por ciento',
  degrees: 'grados?',
  radians: 'radian|radianes',
  per: 'por',
  square: 'cuadrad[oa]s?',
  cubic: 'cubic[oa]s?',
  ordinalEndings: 'ª',
  celsius: 'celsius|centigrados?',
  // "Billón" is 10^12, but often stands for the English billion. It is among the qualifiers.
  scales: spelledScales('es', 6),
  common:
    'cual|cuanto|cuantos|cuantas|el|los|las|es|una|del|en|respuesta|con|halla|resuelve|redondea',
  asksOrder:
    'ordena|ordene|orden (?:creciente|decreciente|ascendente|descendente)|respectivamente|de (?:menor|mayor) a|' +
    '(?<!de )los (?:\\S+ )?(?:primeros|siguientes) (?:\\S+ )?terminos',
  asksRounding: 'redonde[a-z]+|decimales|significativas',
  asksAntiderivative: 'integral|integra|primitiva',
  asksBase: 'binario|octal|hexadecimal',
  asksSet:
    'resuelv[ae]|resolver|solucion|soluciones|raices|ceros|todos|todas|valor|valores|cuales|numeros?|divisores|factores|' +
    'multiplos|primos|autovalores|elementos|conjunto|puntos|pares|asintotas',
  asksCount: 'cuant[oa]s',
  asksUnit: 'en|(?:conviert|convert|transform|pas)[a-z]+ [^?]{1,40}? a',
  asksUnknown: 'halla|calcula|despeja|valor de',
  asksForm: {
    simplest: 'simplifi(?:que|car|ca|cad[oa])|irreducible|minima expresion|racionali(?:ce|zar|za)',
    factored: 'factori(?:za|ce|zar|zacion|zad[oa])|en factores|factor comun',
    expanded: 'desarroll(?:a|e|ar)|expand(?:e|a|ir)',
    decimal: '(?:en|como|a|forma(?: de)?) (?:un )?(?:numero )?decimal',
    fraction: '(?:en|como|a|forma de) (?:una )?fraccion|fraccion generatriz',
    mixed: 'numero mixto|fraccion mixta',
    percent: '(?:en|como|a|forma de) (?:un )?porcentaje',
    scientific: '(?:en|a|usando) notacion cientifica',
  },
  decimalPlaces: '(?:cifras? |lugares )?decimal(?:es)?',
  nearest: [
    'entero mas (?:cercano|proximo)|a las unidades',
    'a las? decimas?',
    'a las? centesimas?',
    'a las? milesimas?',
  ],
  asksDimension: ['perimetro|radio|diametro|hipotenusa', 'area|superficie', 'volumen'],
  asksValue: '(?:cual es|cuanto mide|halla|calcula|determina)r? (?:el|la|su)',
  asksAmount: 'cuant[oa]s?',
  distributives: 'cada|por(?! (?:ciento|lo|tanto|\\d))',
  rates:
    'al (?:dia|mes|ano)|a la (?:hora|semana)|diari[a-z]+|mensual[a-z]*|promedio|media|velocidad|un|una',
  comparisons: {
    '≥': '(?:es )?mayor o igual (?:que|a)',
    '≤': '(?:es )?menor o igual (?:que|a)',
    '>': '(?:es )?mayor (?:que|a)',
    '<': '(?:es )?menor (?:que|a)',
    '=': '(?:es )?igual a',
  },
  bounds: 'como (?:minimo|maximo)|al menos|(?:mas|menos) de|hasta|casi',
  asksBound: 'm(?:in|ax)im[oa]|menor|mayor|menos|necesitan?|inecuacion',
  disavowals:
    'eso (?:(?:es|esta) (?:incorrecto|mal)|no (?:es correcto|esta bien))|no (?:lo )?se(?=\\.|$)',
  asksProportion:
    'porcentaje|porcentual|probabilidad|fraccion|tasa|razon|proporcion|rendimiento|concentracion',
  angle: 'angulos?',
  except: '(?:excepto|salvo|menos)(?: el)?',
  belowZero: 'bajo cero',
  cents: 'centavos?|centimos?',
  therefore: 'entonces|luego|por (?:lo )?tanto|asi que',
  checks: 'comprobacion|verificacion|prueba',
  questionLabels: '(?:siguiente |nueva )?pregunta|ejercicio',
};
