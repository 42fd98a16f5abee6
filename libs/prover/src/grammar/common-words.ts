import { defineWords } from '../words/word.js';

/** Words that matter, and that the shared grammar or several topics use. */
export const common = defineWords({
  trueOrFalse: {
    en: 'true or false|is it true that',
    pt: [
      'verdadeiro ou falso|certo ou errado|v ou f|é {verdade,verdadeiro,correto afirmar} que',
      'verdadeira ou falsa',
    ],
    es: 'verdadero o falso|cierto o falso|es {verdad,cierto,verdadero} que|verdadera o falsa',
  },
  whether: {
    en: '{determine,decide,check,say,state} {whether,if}',
    pt: '{verifique,determine,diga} se',
    es: '{comprueba,compruebe,determina,determine,verifica,verifique,di,indica,indique} si',
  },
  isIt: { en: 'is|are|does|do|is it true that', pt: 'é|são', es: 'es|son' },
  whichOption: {
    en: 'which|which one|what',
    pt: 'qual|quais|que|assinale|marque|indique',
    es: 'cuál|cuáles|qué|señala|marca|indica',
  },
  among: {
    en: 'in|of|among|from|out of|between',
    pt: 'de|do|da|dos|das|entre|dentre|em|no|na',
    es: 'de|del|entre|en',
  },
  not: { en: 'not', pt: 'não', es: 'no' },
  equals: {
    en: [
      'equals|equal|gives|makes|come to|comes to|make|amounts to',
      'has {the same value as,a value of}|have {the same value as,a value of}',
    ],
    pt: [
      'vale|dá|equivale a|resulta em|corresponde a|representa|representam|mede|medem',
      'equivalem a|correspondem a|dão|valem|resulta|fica|tem o mesmo valor {que,de}',
    ],
    es: [
      'vale|da|equivale a|representa|mide|miden|equivalen{, a}|dan|valen|resulta|son',
      'tiene el mismo valor que',
    ],
  },
  shows: {
    en: 'shows|gives|represents',
    pt: 'apresenta|contém|indica|representa|corresponde a',
    es: 'muestra|contiene|indica|representa|corresponde a',
  },
  selectOption: {
    en: 'select|choose|identify|pick|mark|circle|find',
    pt: 'assinale|marque|identifique|selecione|escolha|indique',
    es: 'señala|marca|identifica|selecciona|elige|escoge',
  },
  except: { en: 'except', pt: 'exceto|com exceção de|salvo', es: 'excepto|salvo' },
  definedBy: {
    en: 'defined {by,as}|given by',
    pt: '{definid,dad}{o,a} por',
    es: '{definid,dad}{o,a}{,s} por',
  },
  write: {
    en: 'write|express|convert|change|rewrite|rearrange|put|turn|represent|show|give',
    pt: [
      'escrev{a,er}|express{e,ar}|conver{ta,te,ter}|transform{e,ar}|passe|represente|reescreva',
      'como {se escreve,escrever,fica}|escreve|coloque|mude|troque',
      'exprim{e,a}|reescreve|apresent{a,e}|representa',
    ],
    es: [
      'escrib{e,a,ir}|expres{a,e,ar}|conviert{e,a}|convertir|transform{a,e}|pas{a,e}',
      'cómo se escribe|representa|cambia|reescribe',
      'escribí|convertí|reescrib{a,ir}|pasar',
    ],
  },
  find: {
    en: [
      'find|calculate|compute|evaluate|determine|give|work out|state|list|identify|obtain',
      'tell me|get|perform|do|figure out|carry out|write down|provide|show|enter|extract',
      'specify',
    ],
    pt: [
      'calcul{e,a,ar}|determin{e,a,ar}|encontr{e,a,ar}|ach{e,ar}|obtenha|efetu{e,ar}|avalie|dê',
      'diga|indique|list{e,ar}|descubra|informe|fa{ça,zer}|realiz{e,ar}|escreva|forneça',
      'apresente|indique|assinale|marque|cite|extraia|identifique|obtenha|efetuando|calculando',
      'efetua|efectua|efectue|obtém|indica|apresenta|realiza|escreve',
      'arme e {efetue,resolva,calcule}|pede - se',
    ],
    es: [
      'calcul{a,e,ar}|determin{a,e,ar}|hall{a,e,ar}|encuentr{a,e}|encontrar|obtén|obtenga',
      'obtener|evalú{a,e}|evaluar|efectú{a,e}|indi{ca,que}|averigua|dime|enumera',
      'reali{za,ce,zar}|haz|haga|opera|escribe|da|extrae|identifica|efectuando|calculando',
      'encontrá|obtené|hacé|efectuá|escribí|operar|opere|especifi{ca,que}',
      'especifi{ca,car,que}',
      'coloca y {calcula,opera,resuelve}|se pide',
    ],
  },
  round: {
    en: 'round|round off|approximate',
    pt: 'arredond{e,a,ar}|aproxim{e,ar}',
    es: 'redonde{a,e,ar}|aproxim{a,e,ar}',
  },
  using: {
    en: 'using|by|by using|with|by applying|by means of',
    pt: 'usando|utilizando|aplicando|por|pel{o,a}|por meio d{e,a,o}|através d{e,a,o}',
    es: 'usando|utilizando|aplicando|por|mediante|con|por medio de{,l}|empleando',
  },
  suppose: {
    en: [
      'let|suppose|suppose that|assume|assume that|assuming|assuming that|if|given|given that',
      'where|when|for|with|at|consider|using|use|take|knowing that|provided that|provided',
      "since|let's say|supposing|taking|considering",
    ],
    pt: [
      'seja|sejam|sendo|se|suponha|suponha que|supondo|supondo que|dad{o,a,os,as}|dado que',
      'sabendo que|sabendo-se que|sabe-se que|considere|considere que|considerando',
      'considerando que|onde|quando|para|com|em que|no ponto|use|usando|adote|caso|admitindo',
      'admitindo que|admita que|tomando|adotando|fazendo|visto que|tendo|suponhamos que',
      'considera|supõe que|admite que',
    ],
    es: [
      'sea|sean|siendo|si{, los valores de}|supon{,ga,gamos,iendo} que|dad{o,a,os,as}|dado que|sabiendo que',
      'se sabe que|considera|considere|considerando|donde|cuando|para|con|en el punto|usa',
      'usando|toma|suponga|supón que|tomando|teniendo en cuenta que|puesto que|utiliza',
    ],
  },
  suchThat: {
    en: [
      'such that|so that|for which|{that,which} {satisfies,satisfy,solves,solve,makes,make}',
      'satisfying|satisfies|satisfy|makes|make|solves',
    ],
    pt: [
      '{tal,tais} que|de modo que|para que|para {o qual,os quais}',
      '{,que }{satisfaz,satisfazem,torna,tornam,resolve,verifica}',
    ],
    es: [
      '{tal,tales} que|de modo que|para que|para {el cual,los cuales}',
      '{,que }{satisface,satisfacen,cumple,cumplen,verifica,verifican,hace,resuelve}',
    ],
  },
  ranging: { en: 'over', pt: '', es: '' },
  inA: { en: '', pt: 'num|numa', es: '' },
  whose: {
    en: 'whose|where the|in which the|if {the,its}',
    pt: [
      'cuj{o,a,os,as}|em que {o,a,os,as}|sabendo que {o,a,os,as,seu,sua,seus,suas}',
      'na qual{, o, a}|em que',
    ],
    es: [
      'cuy{o,a,os,as}|si {el,la,su,sus}|sabiendo que {el,la,su,sus}',
      'en {la,el} que{, el, la}',
    ],
  },
  these: {
    en: 'these|those|them',
    pt: 'estes|estas|esses|essas|dest{e,a}s|dess{e,a}s|del{e,a}s',
    es: 'estos|estas|ellos|ellas',
  },
  between: { en: 'between', pt: 'entre', es: 'entre' },
  inOrderTo: { en: 'to', pt: 'para', es: 'para' },
  use: {
    en: 'use|apply',
    pt: 'use|utilize|aplique|usa|utiliza|aplica',
    es: 'usa|use|utili{za,ce}|apli{ca,que}',
  },
  or: { en: 'or', pt: 'ou', es: 'o|u|ó' },
  whatIs: {
    en: [
      "what {is,are,will be}|what's|whats|how much {is,are}|which is|what {would,does} be",
      'how much does|what do you get for|what equals|what results from',
    ],
    pt: [
      'quanto {é,são,vale,valem,dá,fica,será}|qual {é,será}|qual|quais {são,serão}|quais',
      'a quanto {equivale,corresponde,equivalem,correspondem}|quanto mede|o que {é,dá}',
      'quanto {que é,que dá,deu,seria,resulta,daria,ficam,valerá}|qual seria|qual é que é',
      'quanto resulta de|quanto {obtemos,se obtém} ao|que valor {se obtém,obtemos} ao',
    ],
    es: [
      'cuánto {es,son,vale,valen,da,mide}|cuál {es,será}|cuáles son',
      'a cuánto {equivale,equivalen}|a qué es igual|qué {es,da}|cuál sería|cuál',
      'a cuánto es igual|cuánto resulta de|{qué,cuánto} se obtiene al',
      'cuánto {sería,será,resulta,queda}',
    ],
  },
  equalTo: {
    en: 'equal to|equivalent to|the same as|the result of',
    pt: '{igual,iguais,equivalente,equivalentes} {a,à,ao}|o mesmo que',
    es: '{igual,iguales,equivalente,equivalentes} {a,al}|lo mismo que',
  },
  what: { en: 'what|which', pt: 'qual|quais|que|quanto', es: 'cuál|cuáles|qué|cuánto' },
  substitute: { en: 'substitute|plug', pt: 'substitua', es: 'sustitu{ye,ya}' },
  forWhat: {
    en: 'for {what,which}|what|which',
    pt: 'para {que,qual,quais}|que|qual|quais',
    es: 'para qué|qué|cuál|cuáles',
  },
  fillIn: {
    en: [
      'fill in the {blank,missing number}|{find,what is} the missing {number,value}',
      'find the {number,value} that makes the {statement,equation}{, true}',
      'complete{, the equation}',
      '{what,which} {number,value} makes {the,this} {statement,equation,number sentence}{, below} true',
      'what number goes in the {box,blank}',
      'fill in the {blanks,gap,gaps,missing numbers}|find the missing numbers',
    ],
    pt: [
      'complete{, a igualdade, a lacuna}|qual é o número que falta',
      'que número torna a igualdade verdadeira',
      'complete as {igualdades,lacunas}|preencha {a lacuna,as lacunas}',
      '{complete com,descubra,encontre} o número que falta',
    ],
    es: [
      'completa{, la igualdad}|qué número falta|qué número hace verdadera la igualdad',
      'completa {las igualdades,el hueco,los huecos}',
      '{completa con,halla,escribe,calcula,averigua} el número que falta',
    ],
  },
  simplify: {
    en: 'simplify|reduce|cancel down|simplifying',
    pt: 'simplifi{que,ca,car}|simplificando|reduza|torne irredutível|reduz',
    es: 'simplifi{ca,que,car}|reduc{e,ir}|reduzca|simplificando|reducí',
  },
  expand: {
    en: '{expand,multiply out}{, the brackets}|expanding|distribute',
    pt: 'expand{a,ir}|desenvolv{a,er}|desenvolvendo|expandindo|desenvolve',
    es: 'expand{e,a,ir}|desarroll{a,e,ar}|desarrollando|expandí',
  },
  by: { en: 'by', pt: 'por|pelo|pela', es: 'por|entre' },
  factor: {
    en: 'factor|factori{z,s}e|factoring',
    pt: 'fator{e,a,ar}|fatoriz{e,ar}|fatorando|fatoriza|factoriz{a,e,ar}',
    es: ['factori{za,ce,zar}|factorizando|factore{a,ar}', 'descomp{ón,onga,oner} factorialmente'],
  },
  base: { en: 'base', pt: 'base', es: 'base' },
  add: {
    en: 'add|add together|add up|put together|sum|adding',
    pt: 'som{e,ar}|adicion{e,ar}|adiciona',
    es: 'sum{a,e,ar}|añade',
  },
  togetherWith: { en: 'with', pt: 'com|por', es: 'con' },
  multiply: {
    en: 'multiply|multiplying',
    pt: 'multipli{que,car}|multiplica',
    es: 'multipli{ca,que,car}',
  },
  subtract: {
    en: 'subtract|take|take away|subtracting',
    pt: 'subtra{ia,ir}|tire|subtrai',
    es: 'rest{a,e,ar}',
  },
  from: { en: 'from', pt: 'de|do|da', es: 'de|del|desde' },
  divide: { en: 'divide|dividing', pt: 'divid{a,ir}|divide', es: 'divid{e,a,ir}|dividí' },
  distanceBetween: {
    en: 'distance between|distance , in units , between',
    pt: 'distância entre',
    es: 'distancia entre',
  },
  product: { en: 'product', pt: 'produto|multiplicação', es: 'producto|multiplicación' },
  outOfWhole: { en: 'out of', pt: 'em cada', es: 'de cada' },
  through: { en: 'to|through|up to', pt: 'a|até', es: 'a|al|hasta' },
  with: {
    en: 'with|having|of|that has|which has|has|have',
    pt: 'com|de|que {tem,possui}|tem|possui|têm',
    es: 'con|de|que tiene|tiene|tienen',
  },
  sum: { en: 'sum|total', pt: 'soma|total|adição', es: 'suma|total' },
  distinct: {
    en: 'distinct|different|unique',
    pt: 'distint{o,a}s|diferentes',
    es: 'distint{o,a}s|diferentes',
  },
  howMany: {
    en: 'how many|for how many',
    pt: 'quant{o,a}s|para quant{o,a}s|a quant{o,a}s',
    es: 'cuánt{o,a}s|para cuánt{o,a}s|a cuánt{o,a}s',
  },
  count: { en: 'number', pt: 'número|quantidade', es: 'número|cantidad' },
  closest: {
    en: '{closest,nearest,closer,nearer} to',
    pt: 'mais {próximo,próxima,perto} de',
    es: 'más {cercano,cercana,próximo,próxima} a|más cerca de',
  },
  first: { en: 'first', pt: 'primeir{o,a}s', es: 'primer{o,a}s' },
  common: { en: 'common', pt: 'comuns|comum', es: 'comunes|común' },
  term: { en: 'term{,s}', pt: 'termo{,s}', es: 'término{,s}' },
  absoluteValue: {
    en: 'absolute value|modulus|magnitude',
    pt: 'valor absoluto|módulo',
    es: 'valor absoluto|módulo',
  },
  inTheForm: { en: 'as|to|{in,to} the form', pt: 'como|na forma', es: 'como|{en,de} la forma' },
  measuring: {
    en: 'of|measuring|measure{,s}|of length{,s}|equal to|equals',
    pt: 'de|medindo|mede|medem|{igual,iguais} a|que {mede,medem}|vale',
    es: 'de|mide|miden|{igual,iguales} a|que {mide,miden}|vale',
  },
  asForm: {
    en: 'as|in|to|into|{expressed,written} {as,in}|converted to',
    pt: ['como|em|para|na|no|{na,em,sob a} forma de|escrito {em,como}|convertido {em,para}|à', 'a'],
    es: 'como|en|a|al|en forma de|{expresado,escrito} {en,como}',
  },
  both: { en: 'both', pt: 'ambos', es: 'ambos' },
  decompose: {
    en: 'decompose',
    pt: 'decomponha|decompor|decompõe',
    es: 'descomp{ón,onga,oner}|descomponé',
  },
  degrees: {
    en: 'degree{,s}|decimal degrees',
    pt: 'grau{,s}|graus decimais',
    es: 'grado{,s}|grados sexagesimales',
  },
  percent: { en: 'percent|per cent', pt: 'por cento', es: 'por ciento|por cien|por 100' },
  percentForm: {
    en: 'percent|percentage',
    pt: 'porcentagem|percentagem|percentual|forma percentual',
    es: 'porcentaje|tanto por ciento',
  },
  simplestForm: {
    en: '{,its }simplest {,radical }form|{,its }lowest terms|simplified {,radical }form',
    pt: 'forma {mais simples,simplificada,irredutível}',
    es: 'su {mínima expresión,forma más simple}|forma simplificada',
  },
  true: {
    en: 'true|correct',
    pt: 'verdadeir{o,a}|corret{o,a}|cert{o,a}|v',
    es: 'verdader{o,a}|correct{o,a}|ciert{o,a}|v',
  },
  false: {
    en: 'false|incorrect|wrong',
    pt: 'fals{o,a}|incorret{o,a}|errad{o,a}|f',
    es: 'fals{o,a}|incorrect{o,a}|f',
  },
  radians: { en: 'radian{,s}|rad', pt: 'radiano{,s}|rad', es: 'radi{án,anes}|rad' },
  atLeast: {
    en: [
      'at least|at least as {big,large,great} as|{greater,bigger,larger} than or equal to',
      'no less than',
    ],
    pt: '{maior ou igual,maiores ou iguais} {a,que}|pelo menos|no mínimo',
    es: '{mayor o igual,mayores o iguales} {a,que}|al menos|por lo menos',
  },
  atMost: {
    en: [
      'at most|at most as {big,large,great} as|{less,smaller} than or equal to',
      'no {more,greater} than|up to',
    ],
    pt: '{menor ou igual,menores ou iguais} {a,que}|no máximo|até',
    es: '{menor o igual,menores o iguales} {a,que}|como máximo|a lo sumo|hasta',
  },
  forEach: { en: 'for', pt: 'para', es: 'para' },
});
