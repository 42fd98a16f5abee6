import type { Worded } from '../words/word.js';

/** What a pupil is told of a line. */
export const SAYS = {
  start: {
    en: 'The working starts here.',
    pt: 'A resolução começa aqui.',
    es: 'El desarrollo empieza aquí.',
  },
  remark: {
    en: 'It only says what is done.',
    pt: 'Apenas diz o que se faz.',
    es: 'Solo dice lo que se hace.',
  },
  sameValue: {
    en: 'It has the same value.',
    pt: 'Tem o mesmo valor.',
    es: 'Tiene el mismo valor.',
  },
  sameSolutions: {
    en: 'It has the same solutions.',
    pt: 'Tem as mesmas soluções.',
    es: 'Tiene las mismas soluciones.',
  },
  consequence: {
    en: 'It follows from the lines above.',
    pt: 'Decorre das linhas anteriores.',
    es: 'Se deduce de las líneas anteriores.',
  },
  backOnTrack: {
    en: 'It does not follow from the slip above, but it is right for the question.',
    pt: 'Não decorre do erro anterior, mas está certa para a pergunta.',
    es: 'No se deduce del error anterior, pero es correcta para la pregunta.',
  },
  calculation: {
    en: 'This calculation is right.',
    pt: 'Esta conta está certa.',
    es: 'Esta cuenta es correcta.',
  },
  names: { en: 'It gives {0} a meaning.', pt: 'Define {0}.', es: 'Define {0}.' },
  oneCase: { en: 'It is one of the cases.', pt: 'É um dos casos.', es: 'Es uno de los casos.' },
  condition: {
    en: 'Every solution meets this condition.',
    pt: 'Toda solução cumpre esta condição.',
    es: 'Toda solución cumple esta condición.',
  },
  mayGain: {
    en: 'It follows, but may add false solutions, so each must be checked.',
    pt: 'Decorre da anterior, mas pode criar falsas soluções, que devem ser verificadas.',
    es: 'Se deduce, pero puede añadir soluciones falsas, así que hay que comprobarlas.',
  },
  rightlyRejected: {
    en: '{0} is rightly thrown out.',
    pt: '{0} foi corretamente descartado.',
    es: '{0} se descarta correctamente.',
  },
  wronglyRejected: {
    en: '{0} is thrown out, but it satisfies {1}.',
    pt: '{0} foi descartado, mas satisfaz {1}.',
    es: '{0} se descarta, pero cumple {1}.',
  },
  differs: {
    en: '{0} is {1}, not {2}.',
    pt: '{0} vale {1}, e não {2}.',
    es: '{0} vale {1}, no {2}.',
  },
  notEqual: {
    en: '{0} is not equal to {1}.',
    pt: '{0} não é igual a {1}.',
    es: '{0} no es igual a {1}.',
  },
  differsAt: {
    en: 'For {0}, {1} is {2}, but {3} is {4}.',
    pt: 'Para {0}, {1} vale {2}, mas {3} vale {4}.',
    es: 'Para {0}, {1} vale {2}, pero {3} vale {4}.',
  },
  wrongSlope: {
    en: 'Its derivative is {0}, which is not {1}.',
    pt: 'A sua derivada é {0}, que não é {1}.',
    es: 'Su derivada es {0}, que no es {1}.',
  },
  changes: {
    en: '{0} satisfies {1}, but not this line.',
    pt: '{0} satisfaz {1}, mas não esta linha.',
    es: '{0} cumple {1}, pero no esta línea.',
  },
  loses: {
    en: 'A solution is lost: {0} satisfies {1}, but not this line.',
    pt: 'Perde-se uma solução: {0} satisfaz {1}, mas não esta linha.',
    es: 'Se pierde una solución: {0} cumple {1}, pero no esta línea.',
  },
  gains: {
    en: 'A false solution is gained and kept: {0} satisfies this line, but not {1}.',
    pt: 'Surge uma falsa solução, que não é descartada: {0} satisfaz esta linha, mas não {1}.',
    es: 'Aparece una solución falsa, que no se descarta: {0} cumple esta línea, pero no {1}.',
  },
  notRead: {
    en: 'This line could not be read, so it is neither right nor wrong.',
    pt: 'Não foi possível ler esta linha, que não conta como certa nem errada.',
    es: 'No se pudo leer esta línea, que no cuenta como correcta ni incorrecta.',
  },
  notDecided: {
    en: 'It was read, but whether it follows could not be decided.',
    pt: 'Foi lida, mas não foi possível decidir se decorre das anteriores.',
    es: 'Se leyó, pero no se pudo decidir si se deduce de las anteriores.',
  },
  questionUnread: {
    en: 'The question was not read as one piece of mathematics, so the lines were checked only against each other.',
    pt: 'A questão não foi lida como matemática, então as linhas só foram conferidas entre si.',
    es: 'La pregunta no se leyó como matemáticas, así que las líneas solo se comprobaron entre sí.',
  },
  twoReadings: {
    en: 'It can be read in more than one way. Brackets would settle it.',
    pt: 'Pode ser lida de mais de uma maneira. Parênteses resolveriam a dúvida.',
    es: 'Puede leerse de más de una manera. Unos paréntesis lo aclararían.',
  },
  afterGap: {
    en: 'It does not agree with the last line that was checked. The slip may be here or between them.',
    pt: 'Não concorda com a última linha verificada. O erro pode estar aqui ou entre as duas.',
    es: 'No concuerda con la última línea comprobada. El error puede estar aquí o entre las dos.',
  },
  rounded: {
    en: 'It is right only as an approximation, which ≈ would show.',
    pt: 'Só está certa como aproximação, o que se indica com ≈.',
    es: 'Solo es correcta como aproximación, lo que se indica con ≈.',
  },
  onlyPositive: {
    en: 'It is right only if the letters are positive.',
    pt: 'Só está certa se as letras forem positivas.',
    es: 'Solo es correcta si las letras son positivas.',
  },
  ownSetUp: {
    en: 'Whether this says what the question does could not be checked.',
    pt: 'Não foi possível verificar se isto traduz a pergunta.',
    es: 'No se pudo comprobar si esto traduce la pregunta.',
  },
  hint: {
    en: 'From {0}, try this: {1}.',
    pt: 'A partir de {0}, tente: {1}.',
    es: 'A partir de {0}, prueba: {1}.',
  },
  addConstant: {
    en: 'An indefinite integral needs its constant.',
    pt: 'Uma integral indefinida precisa da sua constante.',
    es: 'Una integral indefinida necesita su constante.',
  },
  tryEach: {
    en: 'Put each value back into the first equation.',
    pt: 'Substitua cada valor na primeira equação.',
    es: 'Sustituye cada valor en la primera ecuación.',
  },
  goOn: {
    en: 'Go on from {0}, one operation at a time.',
    pt: 'Continue a partir de {0}, uma operação de cada vez.',
    es: 'Sigue desde {0}, con una operación cada vez.',
  },
} satisfies Record<string, Worded>;
