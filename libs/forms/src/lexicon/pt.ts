import { type Lexicon, words } from './lexicon.js';

export const PT: Lexicon = {
  markers: words(`qual quais quanto quantos quantas quando onde quem voce seu sua um uma nao tem
    nome idade da das em com na nascimento`),
  decimalMark: ',',
  isDayFirst: true,
  yes: [...words('sim s claro verdadeiro certo correto'), 'claro que sim', 'com certeza'],
  no: [...words('nao n falso nunca'), 'claro que nao', 'nao obrigado', 'nao obrigada'],
  yesNoOptions: ['Sim', 'Não'],
  numbers: words(`zero um dois tres quatro cinco seis sete oito nove dez onze doze treze catorze
    quinze dezesseis dezessete dezoito dezenove vinte`),
  magnitudes: words(`duzia duzias centenas mil milhares milhao milhoes bilhao bilhoes meios tercos
    quartos`),
  impliedUnits: { idade: 'anos' },
  months: words(`janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro
    dezembro`),
  dateFillers: words('de dia em o'),
  optionWords: words('opcao letra alternativa resposta numero'),
  and: ['e'],
};
