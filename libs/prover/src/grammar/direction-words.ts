import { defineWords } from '../words/word.js';

/** Words that say how to work or to answer, and what may be assumed. */
export const DIRECTION_WORDS = defineWords({
  overReals: {
    en: '{over,in} the {reals,real numbers}|in {r,ℝ}',
    pt: 'em {r,ℝ,ir}|nos reais|no conjunto dos {,números }reais',
    es: 'en {r,ℝ}|en los {,números }reales',
  },
  overComplex: {
    en: '{over,in} the complex numbers|in ℂ',
    pt: 'em {c,ℂ}|nos complexos|no conjunto dos {,números }complexos',
    es: 'en {c,ℂ}|{en,sobre} los {,números }complejos',
  },
  assume: {
    en: 'assum{e,ing}{, that}|suppose{, that}|where|given that',
    pt: '{considere,considera,suponha,supondo,considerando,admita,admitindo}{, que}|sendo|onde',
    es: [
      '{suponga,supón,suponé,suponiendo,asuma,considera,considere}{, que}|siendo|donde',
      'supongamos que',
    ],
  },
  variables: { en: 'variables|letters', pt: 'variáveis|letras', es: 'variables|letras' },
  standFor: { en: 'represent|stand for', pt: 'representam|sejam', es: 'representan|sean' },
  positiveNumbers: {
    en: '{positive,nonnegative,non-negative}{, numbers, real numbers, values}|greater than {,or equal to }zero',
    pt: 'positivas|não negativas|{números,reais,números reais,valores} {positivos,não negativos}',
    es: 'positivas|no negativas|{números,reales,números reales,valores} {positivos,no negativos}',
  },
  graph: {
    en: 'graph|sketch|plot|{sketch,draw} {a,the} graph of',
    pt: ['represent{e,a} {graficamente,geometricamente}|esbo{ce,ça} o gráfico{, de, da}'],
    es: [
      'represent{a,e} gráficamente|grafi{ca,que}|dibuj{a,e} la gráfica{, de}',
      '{dibuj,trac}e {un,el} gráfico {de,del}|esbo{za,ce} la gráfica de',
    ],
  },
  onNumberLine: {
    en: 'on {a,the} {,real }number line',
    pt: 'na reta {real,numérica}',
    es: '{en,sobre} la recta {real,numérica}',
  },
  graphically: {
    en: 'graphically|by graphing',
    pt: 'graficamente',
    es: [
      'gráficamente|{analítica,algebraica} y gráficamente|gráfica y analíticamente|por el método gráfico',
      'comprueba gráficamente',
    ],
  },
  inLowestTerms: {
    en: [
      'simplify {your,the} {answer,answers,result}|simplify if possible',
      'by rationali{z,s}ing the denominator',
      'rationali{z,s}e {the denominator if necessary,all denominators}',
    ],
    pt: [
      'simplifique {o resultado,a resposta,se possível}',
      'simplificando {o resultado,se possível}|racionalizando{, o denominador}',
      'racionalizando {se,quando} necessário',
    ],
    es: [
      'simplifi{ca,que} {el resultado,la respuesta,si es posible}',
      'simplificando{ el resultado, cuando sea posible}|racionalizando{, el denominador}',
      'racionalizando {si,cuando} {es,fuera,sea} necesario',
    ],
  },
  enter: {
    en: 'enter|leave|state|giving|leaving',
    pt: 'deixe|apresente|dê|apresentando|deixando',
    es: 'deja|da|deje|dé|dando|dejando|expresando',
  },
  checkIt: {
    en: [
      'and check|{check,verify} {your,the,each} {work,working,answer,answers,solution,solutions,result,results}',
      '{check,verify} {it,them}|{,remember to ,be sure to }check for extraneous {solutions,roots}',
    ],
    pt: [
      '{verifique,verifica,confira,verificando} {o resultado,os resultados,a resposta,a solução,as soluções}',
      'e verifique|faça a {verificação,prova real}',
      'não se esqueça de verificar as soluções',
    ],
    es: [
      '{comprueba,compruebe,comprobá,comprobar,comprobando,verifica,verifique} {el resultado,los resultados,la solución,las soluciones}{, obtenida, obtenidas}',
      'y {comprueba,compruebe,comprobar,verifica}|{haz,realiza} la comprobación',
      '{no olvides,recuerda} comprobar {las soluciones,la solución,el resultado}',
    ],
  },
  andSimplify: {
    en: 'and {,then }simplify{, it, the result}',
    pt: 'e simplifi{que,ca}{,-a,-o}|simplificando',
    es: 'y simplifi{ca,que,car}|y simplifícal{a,o}{,s}|simplificando',
  },
  methodOf: {
    en: '{method,technique} of',
    pt: '{método,técnica,regra} {de,da,do,das,dos}',
    es: '{método,técnica,regla} {de,del}',
  },
  drawing: {
    en: 'graphing|sketching',
    pt: 'representando|esboçando',
    es: 'representando|dibujando',
  },
  drawIt: {
    en: [
      'graph {it,them}|sketch {its,the} graph|graph both sides of the equation',
      'graph {its,their} solution{,s}|use {this,that} information to sketch {a,the} graph',
      'graph both the function and its inverse',
    ],
    pt: 'represent{e,a}-{a,o,as,os}{, graficamente}|esboce {o seu,seu} gráfico|construa o gráfico',
    es: [
      'represéntal{a,o}{,s}{, gráficamente}|dibuja su gráfica|grafique ambos lados de la ecuación',
      '{utilice,use} {esa,esta} información para dibujar {un,el} gráfico',
      'grafique tanto la función como su inversa',
    ],
  },
  givenThings: {
    en: [
      '{,pair of ,set of }functions|information|{,complex }numbers|values|vectors|matrices|points|polynomials',
    ],
    pt: [
      'funções|informaç{ão,ões}|números{, complexos}|valores|vetores|matrizes|pontos|polinômios',
    ],
    es: [
      '{,par de }funciones|información|números{, complejos}|valores|vectores|matrices|puntos|polinomios',
    ],
  },
  whatIsAsked: {
    en: [
      '{requested,indicated,unknown,specified} {value,values,quantity,quantities}',
      'requested information',
    ],
    pt: 'valor{ pedido,es pedidos, indicado,es indicados}|que se pede',
    es: [
      'valor {solicitado,pedido,indicado,desconocido}|valores {solicitados,pedidos,indicados}|lo que se pide',
      'información solicitada',
    ],
  },
  allDefined: {
    en: 'all {quantities,expressions} are defined',
    pt: 'todas as expressões estão definidas',
    es: 'todas las expresiones están definidas',
  },
  solveProblems: {
    en: [
      'solve{, each problem, the problem, the following problem, the following problems}',
      'solve {each,the following} {,coin ,mixture ,age ,number ,ticket or stamp }word problem{,s}',
      'solve {,the }{work,uniform motion,mixture} applications',
      'translate {to,into} {a system of equations,an equation} and solve{, the system}',
    ],
    pt: 'resolva {o problema,o seguinte problema,os problemas,os seguintes problemas,os problemas a seguir}',
    es: 'res{uelve,uelva,olver} {el problema,el siguiente problema,los problemas,los siguientes problemas}{, mediante ecuaciones, mediante un sistema de ecuaciones}',
  },
});
