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
    pt: 'ao {lançar,jogar}|no lançamento de|em|lançando|jogando|lança{,m}-se|lançamos',
    es: [
      'al {lanzar,tirar}|en el lanzamiento de|en|con',
      'se {lanza,lanzan,tira,tiran}|{lanzamos,tiramos}',
    ],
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
  committees: {
    en: 'committees|{groups,teams}',
    pt: 'comissões|grupos|equipes',
    es: 'comités|comisiones|grupos|equipos',
  },
  can: {
    en: 'can{, you, we, one}|are there to|is it possible to',
    pt: 'podemos|pode-se|se pode{,m}|é possível|posso|podem|poderão',
    es: 'se puede{,n}|podemos|es posible|pueden|podr{á,án}|se podrán',
  },
  select: {
    en: 'choose|select|pick|be {chosen,selected}|be formed|form',
    pt: 'escolher|selecionar|{ser formadas,formar}|ser {formad,escolhid}{os,as}',
    es: 'elegir|escoger|seleccionar|formar|formarse|elegirse',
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
      'sentar{,-se}',
    ],
    es: 'ordenar|colocar|organizar|sentarse|ordenarse|colocarse|sentar',
  },
  inARow: {
    en: 'in a {row,line}|on a shelf|on a bench',
    pt: 'em {,uma }fila|{em uma,numa} {estante,prateleira}|{em um,num} banco',
    es: 'en {,una }fila|en un estante|en un banco|en una estantería',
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
  digits: { en: 'digit{,s}', pt: 'algarismos|dígitos', es: 'cifras|dígitos' },
  strings: {
    en: '{,different ,distinct }words',
    pt: 'palavras{, distintas, diferentes}{, com ou sem sentido}',
    es: 'palabras{, distintas, diferentes}{, con o sin sentido}',
  },
  noRepeats: {
    en: 'without repetition|without repeating {any ,a ,}digit{,s}|if no digit {is,can be,may be} repeated|if repetition is not allowed',
    pt: 'sem repetição|sem repetir {algarismos,nenhum}',
    es: 'sin repetición|sin repetir {ninguna,ninguno,cifras,ninguna cifra}',
  },
  repeats: {
    en: 'with repetition|if {repetition is allowed,digits can be repeated,digits may be repeated}',
    pt: 'com repetição|podendo {repetir,haver repetição}',
    es: 'con repetición|si se pueden repetir{, las cifras}|pudiendo repetir{,se}',
  },
  using: { en: 'using|with|from', pt: 'com|usando|utilizando', es: 'con|usando|utilizando' },
  allTheLetters: {
    en: 'all {,of }the letters',
    pt: '{,todas }as letras',
    es: '{,todas }las letras',
  },
  ofScores: {
    en: 'of the {numbers,scores}',
    pt: 'dos {pontos,números,resultados}',
    es: 'de {los puntos,las puntuaciones,los resultados,los números}',
  },
});
