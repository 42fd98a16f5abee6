import { defineWords } from '../words/word.js';

/** What pupils write around their mathematics. None of it is passed over unless it is listed here. */
export const w = defineWords({
  so: {
    en: 'so|then|therefore|thus|hence|now|but|and so|that is|which gives|giving|we {get,have}|finally|next|first',
    pt: 'logo|então|portanto|assim|daí|mas|ou seja|isto é|temos|obtemos|fica|agora|donde|primeiro|depois|por fim|como',
    es: 'luego|entonces|por {,lo }tanto|así{, que}|pero|es decir|o sea|tenemos|obtenemos|queda|ahora|de donde|primero|después|finalmente',
  },
  answerIs: {
    en: '{,the ,final ,the final }{answer,solution,solutions,result}{, is, are}|ans',
    pt: '{,a }{resposta,solução}{, é}|{,o }resultado{, é}|{,as }{soluções,raízes}{, são}|resp',
    es: '{,la }{respuesta,solución}{, es}|{,el }resultado{, es}|{,las }{soluciones,raíces}{, son}|sol',
  },
  step: { en: 'step|line|case', pt: 'passo|linha|caso', es: 'paso|línea|caso' },
  speaker: { en: 'i|we', pt: 'eu|nós', es: 'yo|se' },
  condition: {
    en: 'domain|restriction{,s}|condition{,s}',
    pt: 'c.e.|condição{, de existência}|domínio',
    es: 'dominio|condición|restricci{ón,ones}',
  },
  let: {
    en: 'let|put|with|substitute',
    pt: 'seja|fazendo|com|sendo',
    es: 'sea|haciendo|con|siendo',
  },
  check: {
    en: 'check|checking|test',
    pt: 'verificação|verificando|conferindo|prova{, real}|teste',
    es: 'comprobación|comprobando|comprobamos|verificación|prueba',
  },
  isRejected: {
    en: [
      '{,is }{rejected,extraneous,invalid,not valid,not a solution,an extraneous solution}|reject',
      "{does not,doesn't} {work,check,satisfy the equation}",
    ],
    pt: 'não {serve,convém,satisfaz,satisfaz a equação,é solução}|{,é }{rejeitad,descartad}{o,a}',
    es: 'no {vale,sirve,cumple,cumple la ecuación,es solución,es válida,válida}|se {descarta,rechaza}|{,es }extraña|descartad{o,a}',
  },
  isRight: {
    en: 'true|ok|correct|works',
    pt: 'verdadeiro|ok|confere|serve',
    es: 'verdadero|ok|correcto|se cumple|vale',
  },
  isFalse: {
    en: 'false|impossible|contradiction',
    pt: 'falso|impossível|absurdo',
    es: 'falso|imposible|absurdo',
  },
  action: {
    en: [
      '{add,subtract,multiply,simplify,expand,factor,collect,clear,cancel,invert}{,ing}|cross{-, }multiply{,ing}',
      '{divid,factoris,factoriz,squar,distribut,combin,mov,isolat,solv,reduc,substitut,rearrang,differentiat,integrat,remov}{e,ing}',
      'complet{e,ing} the square|tak{e,ing} {,the }{square root,logs}|{,using ,by }{,the }{quadratic formula,chain rule,product rule,quotient rule,power rule}',
      'sub|plug{,ging}|common denominator|flip the {sign,inequality}',
    ],
    pt: [
      '{som,multiplic,simplific,fator,elev,isol,pass,cancel,substitu,aplic,us,junt,deriv,integr}{ando,amos,ei,a,e,o}',
      '{subtra,divid,expand,distribu,reduz,substitu}{indo,imos,i}|subtraia|divida|multiplique|simplifique|{desenvolv,resolv}{endo,emos,a}',
      '{,por ,pela fórmula de }bhaskara|distributiva|regra {da cadeia,do produto,do quociente}|denominador comum',
    ],
    es: [
      '{sum,rest,multiplic,simplific,factoriz,elev,despej,pas,desarroll,agrup,aplic,us,oper,quit,deriv,integr}{ando,amos,a,o,ar}',
      '{divid,reduc}{iendo,imos,e,o,ir}|sustitu{yendo,imos,yo,ye}|resolviendo|resolvemos',
      '{,por la }fórmula general|distributiva|regla {de la cadena,del producto,del cociente}|común denominador',
    ],
  },
  object: {
    en: [
      'by|from|to|on|of|in|into|out|for|the|and|it|everything|through|both sides|each side|other side|left|right',
      'brackets|parentheses|like terms|terms|fractions|denominators|equation{,s}|first|second',
    ],
    pt: [
      'por|de|do|da|dos|das|em|no|na|nos|nas|a|ao|aos|o|os|as|para|e|tudo|ambos|dois|lados|membros|outro|lado|membro',
      'ao quadrado|cruzado|parênteses|termos{, semelhantes}|frações|denominadores|equaç{ão,ões}|primeira|segunda',
    ],
    es: [
      'por|entre|de|del|en|a|al|el|la|los|las|y|todo|ambos|dos|lados|miembros|otro|lado|miembro',
      'al cuadrado|en cruz|paréntesis|términos{, semejantes}|fracciones|denominadores|ecuaci{ón,ones}|primera|segunda',
    ],
  },
  discriminant: { en: 'discriminant|delta', pt: 'discriminante|delta', es: 'discriminante|delta' },
});
