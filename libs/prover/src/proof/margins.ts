// What a sheet prints around a question, and that no answer depends on.

const NUMBER = String.raw`(?:Q|quest\p{L}{2,3}|pregunta|e[xj]erc\p{L}{3,4}|problema?)\s?\d{1,3}\s?[-.):–]?|\d{1,3}(?:\.-?|\))`;
/** An exercise's code in a teacher's bank, such as `t03e12 -`. */
const CODE = String.raw`(?:[a-z]{1,3}\d{2,3}){2}\s[-–]`;
const WORTH = String.raw`(?:valor:? |vale )?\d{1,3}(?:[.,']\d{1,2})?\s?(?:p[ou]ntos?|ptos?\.?|points?|pts?\.?|marks?|valor(?:es)?)`;
/** Entrance exams and olympiads. Brazil's federal and state universities go by UF… and UE…. */
const EXAM = [
  'UF[A-Z]{1,4}|UE[A-Z]{1,3}|UNI(?:CAMP|FESP|FOR|RIO|FEI|OESTE|SINOS)|UNESP|UNB|USP|UDESC|UTFPR|UPE',
  'PUC(?:-?[A-Z]{2,4})?|ENEM|ENCCEJA|FUVEST|VUNESP|ITA|IME|FGV|FATEC|CEFET|MACKENZIE|CESGRANRIO',
  'ESPCEX|EEAR|OBMEP|OBM|SAEB|SARESP|PAU|EBAU|EVAU|SELECTIVIDAD|ICFES|PAES|PSU|UNAM',
  'SAT|ACT|GCSE|AMC|AIME',
].join('|');
const SOURCE = String.raw`(?:${EXAM})(?:\s?[-–/ ]\s?(?:SP|RJ|MG|RS|PR|SC|BA|CE|PE|GO|DF|PPL|(?:19|20)\d\d|adaptad[oa]|adapted))*`;
const TAG = String.raw`[([]\s?(?:${WORTH}|${SOURCE})\s?[)\]]`;

const LEADING = new RegExp(
  String.raw`^\s*(?:(?:${NUMBER}|${CODE}|${TAG}[-.:]?)\s+){1,3}(?=¿?\p{L}{2}|[AO] \p{L}{2})`,
  'iu',
);
/** After a full stop or a line's end, "(2 points)" can only be what the question is worth. */
const TRAILING = new RegExp(String.raw`(?<=[.?:$\n] {0,9})${TAG}\s*$`, 'iu');
const ANSWER_LINE =
  /(?<=[.?$\n] {0,9})(?:answer|resposta|respuesta|solución|R)\s?:\s?(?:_{2,}|\.{4,})\.?\s*$/iu;

/** The question without its number, its marks, its source, and the line left for the answer. */
export const withoutMargins = (question: string): string =>
  question.replace(LEADING, '').replace(TRAILING, '').replace(ANSWER_LINE, '');
