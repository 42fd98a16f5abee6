import { phrasesIn, type WorksheetWords } from './words.js';

export const esWorksheet: WorksheetWords = {
  plainTasks: phrasesIn(
    'resuelve, resuelva, resolver, resolvé, calcula, calcule, calcular, simplifica, simplifique',
    'simplificar, opera, opere, operar, efectúa, efectúe, efectuar, realiza, realice, realizar',
    'evalúa, evalúe, evaluar',
  ),
  findingTasks: phrasesIn(
    'halla, halle, hallar, determina, determine, determinar, encuentra, encuentre, encontrar',
    'obtén, obtenga, obtener, averigua, averiguar, indica, indique, indicar, di, estima, se pide',
  ),
  workingTasks: phrasesIn(
    'factoriza, factorice, factorizar, descompón, descomponga, descomponer, desarrolla, desarrolle',
    'desarrollar, multiplica, multiplicar, divide, dividir, reduce, reduzca, reducir, convierte',
    'convertir, escribe, escriba, escribir, expresa, exprese, expresar, redondea, redondear, deriva',
    'derivar, integra, integrar, racionaliza, racionalice, racionalizar, completa, completar, ordena',
    'ordenar, compara, clasifica, clasificar, representa, representar, dibuja, demuestra, demostrar',
    'comprueba, comprobar, explica, razona, estudia, estudiar, extrae, extraer, introduce, saca',
    'sacar, pasa, pasar, transforma, aplica, utiliza, despeja, despejar, traduce, aproxima, discute',
  ),
  each: phrasesIn('cada, siguiente, siguientes, siguen, estas, estos, verdadero o falso'),
  choice: phrasesIn(
    'cuál, cuáles, elige, elija, escoge, selecciona, seleccione, señala, señale, marca, marque',
    'rodea, opción, opciones, correcta, incorrecta, excepto, el mayor, el menor',
  ),
  copula: phrasesIn('es, son, será, vale, igual a, resulta, obtiene, obtenemos'),
  preposition: phrasesIn('de, para, cuando, si, en, por, con, entre, siendo'),
  joint: phrasesIn('sistema, simultáneamente, tal que, tales que, condiciones, cumpla, cumplan'),
  backReference: phrasesIn(
    'anterior, anteriores, apartado, inciso, ahora, entonces, dicho, dicha, ese, esa, este, esta',
    'mismo, misma, obtenido, obtenida, nuevo, nueva, también',
  ),
  condition: phrasesIn('si, cuando, siendo, toma, tomando, usando, dado, dada, dados, dadas'),
  everywhere: phrasesIn('todas, todos, respuesta, respuestas, resultados, siempre, examen'),
  connectives: phrasesIn('de, del, y, con, el, la, los, las'),
  topics: phrasesIn(
    'álgebra, aritmética, geometría, trigonometría, ecuación, ecuaciones, inecuaciones, sistemas',
    'expresiones, operaciones, combinadas, fracciones, potencias, raíces, radicales, logaritmos',
    'polinomios, funciones, lineales, cuadráticas, primer, segundo, grado, porcentajes, problemas',
    'repaso, refuerzo, ampliación, actividades, ejercicios, tema, unidad, ficha, hoja',
  ),
  blanks: phrasesIn(
    'nombre, nombres, apellido, apellidos, alumno, alumna, fecha, curso, grupo, clase, nota',
    'calificación, profesor, profesora, número, nº, n, a, firma, grado, puntaje',
  ),
  wishes: phrasesIn(
    'suerte, buena suerte, mucha suerte, ánimo, éxito, éxitos, fin, fin del examen',
  ),
  points: phrasesIn('puntos, punto, ptos, pto, p'),
  worth: phrasesIn('valor, vale, apartado, uno, una, por, c/u'),
};
