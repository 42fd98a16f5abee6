import { translated } from '../shell/language.js';

export const groundsWords = translated({
  en: {
    faults: {
      form: 'The value is right, but it is not written as the question asks.',
      unit: 'The number is right, but check its unit.',
      rounding: 'Only the rounding is off.',
    },
    slip: (line: number) => `The first slip is in line ${line}.`,
    needsReader: 'Only a reader can say whether it is right.',
    workingUndecided: 'The working is incomplete, or not all of it could be checked.',
    undecided: 'It could not be shown to be right or wrong.',
  },
  pt: {
    faults: {
      form: 'O valor está certo, mas não está escrito como a questão pede.',
      unit: 'O número está certo, mas confira a unidade.',
      rounding: 'Só o arredondamento difere.',
    },
    slip: (line) => `O primeiro erro está na linha ${line}.`,
    needsReader: 'Só uma pessoa pode dizer se está certa.',
    workingUndecided: 'A resolução está incompleta, ou não pôde ser toda conferida.',
    undecided: 'Não foi possível demonstrar que está certa, nem que está errada.',
  },
  es: {
    faults: {
      form: 'El valor es correcto, pero no está escrito como pide la pregunta.',
      unit: 'El número es correcto, pero revisa la unidad.',
      rounding: 'Solo difiere el redondeo.',
    },
    slip: (line) => `El primer error está en la línea ${line}.`,
    needsReader: 'Solo una persona puede decir si es correcta.',
    workingUndecided: 'El desarrollo está incompleto, o no se pudo comprobar entero.',
    undecided: 'No se pudo demostrar que sea correcta, ni que sea incorrecta.',
  },
});
