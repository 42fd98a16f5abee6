import { type Lexicon, words } from './lexicon.js';

export const PT: Lexicon = {
  markers: words(`qual quais quanto quantos quantas quando onde quem voce seu sua um uma nao tem
    nome idade da das em com na nascimento`),
  decimalMark: ',',
  isDayFirst: true,
  yes: [...words('sim s claro verdadeiro certo correto'), 'claro que sim', 'com certeza'],
  no: [...words('nao n falso nunca'), 'claro que nao', 'nao obrigado', 'nao obrigada'],
  yesNoOptions: ['Sim', 'Não'],
  numbers:
    words(`zero um/uma dois/duas tres quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze
    quinze dezesseis dezessete dezoito dezenove vinte`),
  falseFriends: ['doze'],
  percent: words('porcentagem percentagem percentual cento'),
  magnitudes: words(`duzia duzias centenas mil milhares milhao milhoes bilhao bilhoes meios tercos
    quartos`),
  impliedUnits: { idade: 'anos' },
  months: words(`janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro
    dezembro`),
  dateFillers: words('de dia em o'),
  optionWords: words('opcao letra alternativa resposta numero'),
  and: ['e'],
  asksForm: words(`simplif irredut fator desenvolva expand racionaliz fracao decima arredond
    significativ notacao convert ortograf grafia acent crase simbolo maiuscul minuscul genotip
    conjug`),
};
