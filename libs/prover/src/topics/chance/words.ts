import { defineWords } from '../../words/word.js';

export const w = defineWords({
  bag: { en: 'bag|urn|jar|box', pt: 'urna|saco|sacola|caixa', es: 'urna|bolsa|caja' },
  holds: {
    en: 'contains|has|holds|there are|containing|with',
    pt: 'contém|tem|possui|há|existem|com',
    es: 'contiene|tiene|hay|con',
  },
  throwing: {
    en: [
      'on|with|{when,on,by} {rolling,tossing,flipping,throwing}',
      'in {a,one} {roll,toss,throw} of',
    ],
    pt: 'ao {lançar,jogar}|no lançamento de|em|lançando|jogando',
    es: 'al {lanzar,tirar}|en el lanzamiento de|en|con',
  },
  thrown: {
    en: '{is,are} {rolled,tossed,flipped,thrown}{, once}',
    pt: '{é,são} {lançad,jogad}{o,a,os,as}',
    es: '',
  },
  letters: { en: 'letter{,s}', pt: 'letra{,s}', es: 'letra{,s}' },
  picked: {
    en: '{,is ,are }{picked,drawn,chosen,selected}',
    pt: '{,é ,são }{retirad,sortead,escolhid}{o,a,os,as}',
    es: '{extraíd,elegid}{o,a,os,as}',
  },
  repetitions: { en: 'times', pt: 'vezes', es: 'veces' },
  sequence: { en: 'sequence', pt: 'sequência', es: 'secuencia' },
  itIs: { en: 'it is', pt: 'ela ser|ser', es: 'sea' },
  being: { en: 'being', pt: 'ser', es: 'sea' },
  heads: { en: 'head{,s}', pt: 'cara{,s}', es: 'cara{,s}' },
  tails: { en: 'tail{,s}', pt: 'coroa{,s}', es: 'cruz|cruces|sello{,s}' },
  when: { en: 'when|if|on|after', pt: 'quando|ao', es: 'cuando|al' },
  probability: { en: 'probability|prob|chance', pt: 'probabilidade|chance', es: 'probabilidad' },
  getting: {
    en: 'picking|drawing|getting|rolling|choosing|selecting|obtaining|flipping|tossing',
    pt: '{,se }{tirar,retirar,obter,sortear}|sair|saírem|obtermos|dar',
    es: 'sacar|obtener|extraer|que salga{,n}',
  },
  taken: { en: 'taken|chosen', pt: 'tomad{o,a}s', es: 'tomad{o,a}s{, de}' },
  atATime: { en: 'at a time', pt: '', es: '' },
  permutations: {
    en: 'permutations|arrangements',
    pt: 'permutaç{ão,ões}{, simples}',
    es: 'permutaci{ón,ones}',
  },
  anagrams: {
    en: 'anagrams|{arrangements,permutations} of the letters',
    pt: 'anagramas',
    es: 'anagramas|permutaciones de las letras',
  },
  committees: { en: 'committees', pt: 'comissões', es: 'comités|comisiones' },
  can: {
    en: 'can{, you, we, one}|are there to|is it possible to',
    pt: 'podemos|pode-se|se pode{,m}|é possível|posso|podem',
    es: 'se puede{,n}|podemos|es posible|pueden',
  },
  select: {
    en: 'choose|select|pick|be {chosen,selected}|be formed|form',
    pt: 'escolher|selecionar|{ser formadas,formar}',
    es: 'elegir|escoger|seleccionar|formar',
  },
  outOf: {
    en: 'from|out of|among|from a {group,set} of',
    pt: 'entre|dentre|de|de um grupo de',
    es: 'entre|de|de entre|de un grupo de',
  },
  inHowManyWays: {
    en: '{,in }how many {,different ,distinct }ways',
    pt: 'de quant{a,o}s {maneiras,formas,modos}{, diferentes, distintas}',
    es: 'de cuánt{a,o}s {maneras,formas,modos}{, diferentes, distintas}',
  },
  arrange: {
    en: 'arrange|order|line up|be {arranged,ordered,lined up}|sit|stand',
    pt: [
      'organizar|ordenar|arrumar|dispor|enfileirar|se sentar|ficar',
      'ser {organizad,ordenad}{o,a}s',
    ],
    es: 'ordenar|colocar|organizar|sentarse|ordenarse',
  },
  inARow: {
    en: 'in a {row,line}|on a shelf',
    pt: 'em {,uma }fila|{em uma,numa} {estante,prateleira}',
    es: 'en {,una }fila|en un estante',
  },
  choose: { en: 'choose', pt: 'escolhe', es: '' },
  overOrChoose: { en: '', pt: '', es: 'sobre' },
  withReplacement: {
    en: 'with replacement',
    pt: 'com reposição',
    es: 'con {reemplazo,reposición,reemplazamiento}',
  },
  withoutReplacement: {
    en: 'without replacement',
    pt: 'sem reposição',
    es: 'sin {reemplazo,reposición,reemplazamiento}',
  },
  die: {
    en: '{,fair ,standard }{,six-sided ,6-sided }{die,dice}',
    pt: 'dado{,s}{, honesto, honestos, comum, comuns, não viciado, não viciados, justo}{, de seis faces, de 6 faces}',
    es: 'dado{,s}{, justo, justos, normal, equilibrado}{, de seis caras, de 6 caras}',
  },
  coin: {
    en: '{,fair }coin{,s}',
    pt: 'moeda{,s}{, honesta, honestas, justa, não viciada}',
    es: 'moneda{,s}{, justa, justas, equilibrada}',
  },
  exactly: { en: 'exactly', pt: 'exatamente', es: 'exactamente' },
  combinations: { en: 'combinations', pt: 'combinaç{ão,ões}{, simples}', es: 'combinaci{ón,ones}' },
  variations: { en: '', pt: 'arranjo{,s}{, simples}', es: 'variaci{ón,ones}' },
});
