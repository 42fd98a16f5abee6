import { phrasesIn, type WorksheetWords } from './words.js';

export const ptWorksheet: WorksheetWords = {
  plainTasks: phrasesIn(
    'resolva, resolve, resolver, calcule, calcula, calcular, simplifique, simplifica, efetue',
    'efetua, efetuar, efectue',
  ),
  findingTasks: phrasesIn('determine, determina, encontre, ache, obtenha, indique, diga, pede-se'),
  workingTasks: phrasesIn(
    'fatore, fatorar, fatorize, fatoriza, decomponha, decompõe, desenvolva, desenvolve, multiplique',
    'divida, reduza, reduz, converta, converte, escreva, escreve, expresse, exprima, arredonde',
    'derive, integre, racionalize, complete, ordene, compare, classifique, represente, esboce',
    'construa, desenhe, mostre que, mostra que, prove, demonstre, verifique, explique, estude',
    'transforme, aplique, utilize, coloque, passe, arme, apresente, apresenta',
  ),
  each: phrasesIn('cada, seguinte, seguintes, a seguir, abaixo, estes, verdadeiro ou falso'),
  choice: phrasesIn(
    'qual, quais, assinale, assinala, marque, escolha, selecione, seleciona, alternativa, opção',
    'correta, correto, incorreta, exceto, o maior, o menor',
  ),
  copula: phrasesIn('é, são, será, vale, igual a, é de, será de, foi de, obtemos, temos, obtém-se'),
  preposition: phrasesIn('de, para, quando, se, em, por, com, entre, sendo'),
  joint: phrasesIn('sistema, simultaneamente, tal que, tais que, condições, satisfaz, satisfaça'),
  backReference: phrasesIn(
    'anterior, anteriores, alínea, item, acima, agora, então, esse, essa, desse, dessa, nesse',
    'nessa, nessas, mesmo, mesma, obtido, obtida, novo, nova, também',
  ),
  condition: phrasesIn('se, quando, sendo, tome, usando, considerando, considera, admite'),
  everywhere: phrasesIn('todas, todos, resposta, respostas, resultados, sempre, prova, teste'),
  connectives: phrasesIn('de, da, do, das, dos, e, com, o, a, os, as'),
  topics: phrasesIn(
    'álgebra, aritmética, geometria, trigonometria, equação, equações, inequações, sistemas',
    'expressões, numéricas, operações, frações, potências, potenciação, raízes, radicais',
    'logaritmos, polinômios, polinómios, funções, primeiro, segundo, grau, porcentagem, problemas',
    'revisão, desafio, atividades, exercícios, grupo, ficha, trabalho, unidade',
  ),
  blanks: phrasesIn(
    'nome, aluno, aluna, estudante, data, turma, série, ano, turno, nota, professor, professora',
    'prof, escola, número, nº, classificação, assinatura, matrícula',
  ),
  wishes: phrasesIn(
    'boa prova, boa sorte, bom trabalho, bons estudos, bom estudo, bom teste, boa avaliação',
    'sucesso, fim, fim da prova',
  ),
  points: phrasesIn('pontos, ponto, valores, val'),
  worth: phrasesIn('valor, vale, cotação, item, alínea, um, uma'),
};
