import { countingWords, scaleWords } from '@quaestio/math/words';
import { type Lexicon, words } from './lexicon.js';

export const PT: Lexicon = {
  markers: words(`qual quais quanto quantos quantas quando onde quem voce seu sua um uma nao tem
    nome idade da das em com na nascimento`),
  isDayFirst: true,
  yes: [...words('sim s claro verdadeiro certo correto'), 'claro que sim', 'com certeza'],
  no: [...words('nao n falso nunca'), 'claro que nao', 'nao obrigado', 'nao obrigada'],
  yesNoOptions: ['Sim', 'Não'],
  numbers: countingWords('pt'),
  falseFriends: ['doze'],
  percent: words('porcentagem percentagem percentual cento'),
  magnitudes: [
    ...scaleWords('pt', 9).map(({ word }) => word),
    ...words('duzia duzias centenas milhares meios tercos quartos'),
  ],
  impliedUnits: { idade: 'anos' },
  months: words(`janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro
    dezembro`),
  dateFillers: words('de dia em o'),
  optionWords: words('opcao letra alternativa resposta numero'),
  and: ['e'],
  ofOtherOptions: words('acima anteriores todas todos nenhuma nenhum nda ambas ambos outra outro'),
  asksForm: words(`simplif irredut fator desenvolva expand racionaliz fracao decima arredond
    significativ notacao convert ortograf grafia acent crase simbolo maiuscul minuscul genotip
    conjug`),
};
