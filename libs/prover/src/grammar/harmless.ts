import { defineWords } from '../words/word.js';

/**
 * The only words that a rule may pass over. To be listed, a word must leave the answer the same
 * wherever the grammar lets it be left out.
 */
export const HARMLESS = defineWords({
  // Articles, pointers and small joining words.
  the: { en: 'the', pt: 'o|a|os|as', es: 'el|la|los|las' },
  a: { en: 'a|an', pt: 'um|uma', es: 'un|una' },
  this: {
    en: 'the|this|that|these|those',
    pt: 'o|a|os|as|{,d}es{s,t}{e,a,es,as}',
    es: 'el|la|los|las|es{,t}{e,a}|es{,t}{os,as}|dich{o,a}',
  },
  its: { en: 'its|their', pt: '{,o ,a }{seu,sua}|{,os ,as }{seus,suas}', es: 'su|sus' },
  all: { en: 'all|all the|all of the|every', pt: 'tod{o,a}s {os,as}', es: 'tod{o,a}s {los,las}' },
  following: {
    en: 'following|given|below|above|indicated',
    pt: [
      'seguinte{,s}|abaixo|a seguir|acima|dada{,s}',
      'indicad{o,a}{,s}|dad{o,os}|que se segue{,m}',
      'que seguem',
    ],
    es: [
      'siguiente{,s}|a continuación|de abajo|dada{,s}',
      'indicad{o,a}{,s}|dad{o,os}|propuest{o,a}{,s}',
      'que {siguen,sigue}|que se {indican,dan}{, a continuación}',
    ],
  },
  of: { en: 'of', pt: 'de|do|da|dos|das', es: 'de|del' },
  in: { en: 'in', pt: 'em|no|na|nos|nas', es: 'en' },
  to: { en: 'to|into', pt: 'para|a|ao|à|em', es: 'a|al|en|para' },
  and: { en: 'and', pt: 'e', es: 'y|e' },
  then: { en: 'then|and|and then|so', pt: 'então|e|logo', es: 'entonces|y|luego' },
  is: {
    en: 'is|are|be|will be|is given by',
    pt: 'é|são|seja|for|será|está|estão|é dad{o,a} por|sejam',
    es: 'es|son|sea|será|está|están|es dad{o,a} por|sean',
  },
  has: { en: 'have|has|contain|contains', pt: 'tem|têm|possui|possuem', es: 'tiene|tienen|posee' },
  does: { en: 'does|do', pt: '', es: '' },
  that: { en: 'that|which', pt: 'que', es: 'que' },
  thereAre: {
    en: 'are there|is there|there are|exist|are|is|are contained|fit|make up|make|go into|lie',
    pt: 'há|existem|existe|tem|são|cabem|equivalem|correspondem|temos|possui|contém|formam|ha',
    es: 'hay|existen|tiene|son|caben|equivalen|contiene|forman|tenemos',
  },
  we: { en: 'we', pt: '', es: '' },
  each: {
    en: 'each|each of the|every',
    pt: 'cada|cada um{,a} d{o,a}s',
    es: 'cada|cada un{o,a} de l{o,a}s',
  },

  // Nouns that say only that a thing is a number, an answer, a list or an option.
  numbers: { en: 'number{,s}', pt: 'número{,s}', es: 'número{,s}' },
  values: {
    en: '{,possible }value{,s}',
    pt: 'valor{,es}{, possível, possíveis}|possíveis valores',
    es: 'valor{,es}{, posible, posibles}|posibles valores',
  },
  resultOf: {
    en: '{,exact ,numerical }{value,result} of|answer to|exact answer',
    pt: [
      '{valor,resultado} {,exato ,numérico }{de,do,da}|valor final {de,do,da}',
      '{valor,resultado} d{o,a}s',
    ],
    es: '{valor,resultado} {,exacto ,numérico }{de,del}',
  },
  answer: { en: '{,exact }answer', pt: 'resposta|resultado', es: 'respuesta|resultado' },
  yourAnswer: {
    en: [
      '{your,the} {answer,answers,result}|{each,your} answers',
      'the solution{,s}|your solution{,s}|the solution set|answers',
      'any solution{,s}',
    ],
    pt: [
      '{a,sua,a sua} resposta|o resultado|os resultados|as respostas',
      '{a solução,as soluções,o conjunto solução,o conjunto-solução}|a tua resposta',
    ],
    es: [
      '{la,tu,su} respuesta|el resultado|los resultados|las respuestas',
      '{la solución,las soluciones,el conjunto solución}|sus respuestas',
    ],
  },
  option: {
    en: [
      'number{,s}|value{,s}|expression{,s}|option{,s}|choice{,s}|answer{,s}|statement{,s}|one{,s}',
      'list{,s}|{list,set,group} of numbers|number sentence{,s}|comparison{,s}',
    ],
    pt: [
      'número{,s}|valor{,es}|express{ão,ões}|alternativa{,s}|opç{ão,ões}',
      'afirmaç{ão,ões}|afirmativa{,s}|sentença{,s}|lista{,s}',
    ],
    es: [
      'número{,s}|valor{,es}|expresi{ón,ones}|alternativa{,s}|opci{ón,ones}',
      'afirmaci{ón,ones}|lista{,s}',
    ],
  },
  data: {
    en: [
      'numbers|values|data|data set|set|set of {data,numbers}|list|list of numbers|scores',
      'list of values|data values|observations|numbers in the {list,set}|pair{,s} of numbers',
      'set{,s} of fractions',
    ],
    pt: [
      'números|valores|dados|conjunto|conjunto de {dados,números,valores}|lista|notas',
      'lista de números|amostra|idades|elementos|seguintes números|par de números',
    ],
    es: [
      'números|valores|datos|conjunto|conjunto de {datos,números,valores}|lista|notas',
      'lista de números|muestra|edades|calificaciones|elementos|par de números',
    ],
  },
  problem: {
    en: '{,word ,number ,number word }problem{,s}|case{,s}|exercise{,s}',
    pt: 'problema{,s}|caso{,s}|exercício{,s}|ite{m,ns}',
    es: 'problema{,s}|caso{,s}|ejercicio{,s}|apartado{,s}',
  },

  // What an equation is called, and what it has: its solutions follow from the equation alone.
  equation: {
    en: [
      '{,linear ,nonlinear ,non-linear ,quadratic ,biquadratic ,exponential ,logarithmic ,rational ,radical ,cubic ,polynomial ,compound ,absolute value ,literal ,two-step ,multi-step }{equation,equations,inequality}',
      'equation or inequality|simultaneous equations|pair of equations',
      '{,linear ,nonlinear ,non-linear }system{,s}',
      'system{,s} of {,linear ,nonlinear ,non-linear }{equation,equations,inequalities}',
      'statement|congruence|proportion{,s}|formula',
    ],
    pt: [
      'equaç{ão,ões}|inequação|desigualdade|igualdade|proporção|fórmula',
      'sistema{,s}{, de equações, de inequações}',
    ],
    es: [
      'ecuaci{ón,ones}|inecuación|desigualdad|igualdad|proporción|fórmula',
      'sistema{,s}{, de ecuaciones, de inecuaciones}',
    ],
  },
  features: {
    en: [
      'with {fraction,decimal} coefficients|with {fractions,decimals,radicals}',
      'with {variables,constants,variables and constants} on both sides',
      'in {one variable,two variables,three variables}',
      'requiring simplification|with exponents',
    ],
    pt: [
      '{,não }linear{,es}|quadrática{,s}|exponencia{l,is}|modular{,es}|logarítmica{,s}',
      '{,ir}raciona{l,is}|biquadrada{,s}|fracionária{,s}|polinomia{l,is}|litera{l,is}|{,in}completa{,s}',
      '{do,de} {primeiro,segundo,terceiro,1°,2°,3°,1.°,2.°} grau|-produto|-quociente',
      'com coeficientes {fracionários,decimais}|com {uma,duas,três} {incógnita,variável,incógnitas,variáveis}',
      'com {parênteses,denominadores,frações,radicais,módulo}',
      'trigonométrica{,s}|e {logarítmica,exponencial}|e {logarítmicas,exponenciais}',
      'de {duas,três} equações',
    ],
    es: [
      '{,no }lineal{,es}|cuadrática{,s}|exponencial{,es}|logarítmica{,s}|{,ir}racional{,es}',
      'radical{,es}|bicuadrada{,s}|polinómica{,s}|fraccionaria{,s}|factorizada{,s}|{,in}completa{,s}',
      'de {primer,segundo,tercer,1er,1°,2°} grado|de grado {superior,superior a dos,mayor que dos,mayor que 2}',
      'con coeficientes {fraccionarios,decimales}|{con,de} {una,dos,tres} {incógnita,variable}{,s}',
      'con {valor absoluto,paréntesis,denominadores,fracciones,fracciones algebraicas,radicales,raíces}',
      'de {expresión,tipo} {racional,polinómica,polinómico}|con {,la }x en el denominador',
      'logarítmico{,s}|y logarítmic{a,o}s|{y,o} exponenciales|sencill{a,o}s|o superior|de grado {3,4,tres,cuatro}|de {3er,cuarto} grado',
      'con {logaritmos,valores absolutos,fracciones y paréntesis,paréntesis y denominadores}',
      'de {dos,tres} ecuaciones{, lineales}',
    ],
  },
  satisfied: { en: 'satisfied|true', pt: 'satisfeita|verdadeira', es: 'verdadera|cierta' },
  forTheGiven: {
    en: '{for,at} the given value{,s}',
    pt: 'para {o valor dado,os valores dados}',
    es: 'para {el valor dado,los valores dados}',
  },

  // Nouns that the words beside them imply.
  place: { en: 'place|position', pt: 'casa|ordem', es: 'lugar|posición' },
  word: { en: 'word', pt: 'palavra', es: 'palabra' },
  balls: {
    en: 'ball{,s}|marble{,s}|counter{,s}',
    pt: 'bola{,s}|bolinha{,s}|ficha{,s}',
    es: 'bola{,s}|canica{,s}|ficha{,s}',
  },
  individuals: {
    en: [
      'people|students|friends|children|players',
      '{,distinct ,different }{objects,items,books,elements}',
    ],
    pt: [
      'pessoas|alunos|estudantes|amigos|crianças|jogadores',
      '{objetos,livros,elementos,itens}{, distintos, diferentes}',
    ],
    es: [
      'personas|alumnos|estudiantes|amigos|niños|jugadores',
      '{objetos,libros,elementos}{, distintos, diferentes}',
    ],
  },
  ordered: {
    en: 'ordered|sorted|listed|arranged',
    pt: 'ordenad{o,a,os,as}',
    es: 'ordenad{o,a,os,as}',
  },

  // Every draw is taken to be at random, and every answer is complete.
  atRandom: {
    en: 'at random|randomly',
    pt: 'ao acaso|aleatoriamente',
    es: 'al azar|aleatoriamente',
  },
  thoroughly: {
    en: 'completely|fully|as much as possible|as far as possible',
    pt: [
      'completamente|totalmente|ao máximo',
      'o mais possível|o máximo possível|tanto quanto possível',
    ],
    es: [
      'completamente|totalmente|al máximo|{,todo }lo que puedas',
      '{,en }lo posible|todo lo posible|cuanto puedas|tanto como sea posible|lo {más,máximo} posible',
      'lo más simple posible',
    ],
  },

  // What does not exist is never answered, so this changes no proof.
  ifItExists: {
    en: [
      '{if,when,where} it exists',
      '{,or }state that it {is undefined,does not exist}|if {it,this} is not possible , explain why|if not possible , explain why',
      'if there is {one,a solution}',
    ],
    pt: [
      '{se,quando} existir',
      'caso exista|se {,isso }não for possível , {explique por quê,justifique}',
      'se existirem|caso existam',
    ],
    es: [
      '{si,cuando} exist{e,a}',
      'en caso de que exista|si no es posible , {explique,explica} por qué',
      'si existen|si {,las ,los }hay|si hay {una ,}solución',
    ],
  },

  // Politeness, headings, and advice on how to work that no answer depends on.
  courtesy: {
    en: [
      'please|hi|hello|hey|thanks|thank you|quick question|now|for me|if you can|do you know',
      'help me|{can,could,would} you{, please, tell me, help me}|i {need,want} to{, know}',
      'what do you get {when,if} you|we {get,obtain}|gives|yields|mentally|in your head',
      'use mental math to|using mental math|without {,using }a calculator|exactly|step by step',
      'use {a,your} calculator to|{using,with} a calculator',
      'simultaneously|in units|if {possible,necessary}|analytically|algebraically',
      'show {your,the,all} {work,working,answer,answers,solution,solutions,steps}|{,and }explain your {answer,reasoning}',
      '{,enter all {the ,}{,integer }{solutions,roots} }separated by commas',
      '{in,for} {the following,these,each of the following} {exercises,problems}',
      '{by,using,use} {any,either,the most appropriate,the most convenient,an appropriate} method|{by,using} the method of your choice',
      'when possible|where possible|{,and }justify your answer',
      'unless {otherwise indicated,indicated otherwise}|use a graphing {calculator,utility} to',
    ],
    pt: [
      'por favor|olá|oi|obrigad{o,a}|agora|{para,pra} mim|responda',
      '{,você }{pode,poderia,consegue}{, me dizer, me ajudar a}',
      'me {diga,diz,fala,ajude a,ajuda a}|{quero,preciso,gostaria de} saber|{quero,preciso}',
      'obtemos|obtém-se|encontramos|encontra-se|teremos|temos|mentalmente',
      '{use,utilize} {a,uma} calculadora para|{usando,com} {a,uma} calculadora',
      'algebricamente|sem {,usar }{,a }calculadora|exatamente|passo a passo|simultaneamente|se possível',
      '{mostre,apresente} os cálculos|justifique sua resposta|separad{o,a}s por vírgula{,s}',
      'nos {exercícios {a seguir,abaixo,seguintes},seguintes exercícios}',
      '{por,usando} qualquer método|pelo método {que preferir,que preferires,mais adequado,mais conveniente}',
      'sem recorrer à calculadora|quando possível|se necessário',
      'pede - se',
    ],
    es: [
      'por favor|hola|gracias|ahora|responde|dime|ayúdame a',
      '{,me }{puedes,podrías,puede}{, decir, decirme, ayudar a}|{quiero,necesito} saber',
      'necesito|obtenemos|se obtiene|resulta|mentalmente|sin {,usar ,utilizar }{,la }calculadora',
      'algebraicamente|analíticamente',
      '{utilice,use,utiliza,usa} {una,la} calculadora para|{usando,utilizando,con} {una,la} calculadora',
      'exactamente|paso a paso|simultáneamente|si es posible|justifica tu respuesta',
      'separad{o,a}s por comas|{en,para} los {siguientes ejercicios,ejercicios siguientes}',
      '{mediante,utilizando,usando} cualquier método|{utilice,use} cualquier método para',
      'por {cualquier método,el método que prefieras,el método que quieras,el método más adecuado,el método más conveniente}',
      '{razona,justifica,razonando,justificando,justifique} {la,las,tus,su} respuesta{,s}|indicando {todos ,}los pasos',
      'por el método que {consideres,creas} {,más }{adecuado,conveniente,oportuno}|razonadamente|cuando sea posible|si {es,fuera} necesario|sin hacer uso de la calculadora',
      'por el método que {estimes,consideres,juzgues,veas,te parezca} {,más }{conveniente,oportuno,adecuado,apropiado}',
      'a menos que se indique lo contrario|{utilice,use} una calculadora gráfica para',
      'se pide',
    ],
  },
});
