import type { Refusal } from '@quaestio/contracts';
import { translated } from '../../shell/language.js';

interface RefusalWords {
  codes: Partial<Record<Refusal['code'], string>>;
  other: string;
  kept(answer: string): string;
}

/** The page's own controls leave only numbers and files to be mistyped. */
export const refusalWords = translated<RefusalWords>({
  en: {
    codes: {
      answer_value_required: 'This one needs an answer.',
      answer_invalid: 'That could not be read. Write one value alone, such as 12, 3.5 or 3/4.',
      answer_ambiguous:
        'That can be read in two ways. Write thousands with no mark (1500), and a decimal as 1.5 or 1.1250.',
      answer_out_of_range: 'That number is outside the range.',
      answer_too_long: 'That is too long. Please shorten it.',
      attachment_required: 'Choose a file.',
      attachment_extension_not_allowed: 'This question does not take that kind of file.',
      attachment_too_large: 'That file is too large.',
      attachment_invalid_base64: 'That file is empty.',
    },
    other: 'That answer can no longer be taken.',
    kept: (answer) => `Until you change it, your answer is still “${answer}”.`,
  },
  pt: {
    codes: {
      answer_value_required: 'Esta precisa de uma resposta.',
      answer_invalid: 'Não foi possível ler. Escreva um único valor, como 12 ou 3,5 ou 3/4.',
      answer_ambiguous:
        'Isso pode ser lido de dois modos. Escreva os milhares sem ponto (1500), e um decimal como 1,5 ou 1,1250.',
      answer_out_of_range: 'Esse número está fora do intervalo.',
      answer_too_long: 'Ficou longo demais. Encurte um pouco.',
      attachment_required: 'Escolha um arquivo.',
      attachment_extension_not_allowed: 'Esta questão não aceita esse tipo de arquivo.',
      attachment_too_large: 'Esse arquivo é grande demais.',
      attachment_invalid_base64: 'Esse arquivo está vazio.',
    },
    other: 'Essa resposta já não pode ser recebida.',
    kept: (answer) => `Até você mudar, a sua resposta continua sendo “${answer}”.`,
  },
  es: {
    codes: {
      answer_value_required: 'Esta necesita una respuesta.',
      answer_invalid: 'No se pudo leer. Escribe un solo valor, como 12 o 3,5 o 3/4.',
      answer_ambiguous:
        'Eso se puede leer de dos maneras. Escribe los miles sin separador (1500), y un decimal como 1,5 o 1,1250.',
      answer_out_of_range: 'Ese número está fuera del intervalo.',
      answer_too_long: 'Es demasiado largo. Acórtalo un poco.',
      attachment_required: 'Elige un archivo.',
      attachment_extension_not_allowed: 'Esta pregunta no admite ese tipo de archivo.',
      attachment_too_large: 'Ese archivo es demasiado grande.',
      attachment_invalid_base64: 'Ese archivo está vacío.',
    },
    other: 'Esa respuesta ya no se puede recibir.',
    kept: (answer) => `Hasta que la cambies, tu respuesta sigue siendo «${answer}».`,
  },
});
