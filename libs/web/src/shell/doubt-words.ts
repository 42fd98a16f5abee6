import { DOUBTS } from '@quaestio/contracts/internal';
import { translated } from './language.js';

type Kind = keyof typeof DOUBTS;

const doubtWords = translated<Record<Kind, string>>({
  en: DOUBTS,
  pt: {
    figure: 'Tem uma figura, tabela ou símbolo desenhado que pode faltar no texto.',
    stacked: 'Tem uma fórmula empilhada, como uma fração, que pode ter sido mal lida.',
    glyphs: 'Tem símbolos que o arquivo não converte em texto.',
    hiddenText: 'O texto está sobre uma imagem da página, e pode ter vindo de OCR.',
    lowConfidence: 'Foi lida de uma imagem, com pouca confiança.',
    covered: 'Tem texto encoberto.',
    faint: 'Tem texto branco, ou pequeno demais para ler.',
    underlinedSign: 'Tem um sinal sublinhado, que pode ser ≤, ≥ ou ±.',
    struck: 'Tem texto riscado.',
    inferredBounds: 'Falta um número de questão por perto, então o seu início ou fim foi deduzido.',
    cutOff: 'Pode continuar depois da última página lida.',
    noOptions: 'Não tem opções, ao contrário da maioria das outras.',
    blankOptions: 'As opções não têm texto: podem ser imagens.',
    notShown: 'Tem uma figura ou um arquivo, que o formulário não mostra.',
    markup: 'Tem uma marcação que não foi entendida:',
    outsideText: 'Um texto fora dela pode valer para ela:',
  },
  es: {
    figure: 'Tiene una figura, una tabla o un símbolo dibujado que puede faltar en el texto.',
    stacked: 'Tiene una fórmula apilada, como una fracción, que puede haberse leído mal.',
    glyphs: 'Tiene símbolos que el archivo no convierte en texto.',
    hiddenText: 'Su texto está sobre una imagen de la página, y puede venir de un OCR.',
    lowConfidence: 'Se leyó de una imagen, con poca confianza.',
    covered: 'Tiene texto tapado.',
    faint: 'Tiene texto blanco, o demasiado pequeño para leerlo.',
    underlinedSign: 'Tiene un signo subrayado, que puede ser ≤, ≥ o ±.',
    struck: 'Tiene texto tachado.',
    inferredBounds: 'Falta un número de pregunta cerca, así que se dedujo dónde empieza o termina.',
    cutOff: 'Puede seguir después de la última página leída.',
    noOptions: 'No tiene opciones, a diferencia de casi todas las demás.',
    blankOptions: 'Sus opciones no tienen texto: pueden ser imágenes.',
    notShown: 'Tiene una figura o un archivo, que el formulario no muestra.',
    markup: 'Tiene un marcado que no se entendió:',
    outsideText: 'Un texto de fuera puede aplicarse a ella:',
  },
});

/** In the visitor's language, if it is one of the doubts that the contracts name. */
export function translatedDoubt(doubt: string): string | undefined {
  const kind = (Object.keys(DOUBTS) as Kind[]).find((each) => doubt.startsWith(DOUBTS[each]));
  return kind && doubtWords()[kind] + doubt.slice(DOUBTS[kind].length);
}
