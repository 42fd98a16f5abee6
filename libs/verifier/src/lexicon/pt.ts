import { DECIMAL_MARKS, UNIT_WORDS } from '@quaestio/math';
import type { AnswerWords } from './answer-words.js';
import { spelledScales } from './spelled-numbers.js';

export const pt: AnswerWords = {
  units: UNIT_WORDS.pt,
  decimalMark: DECIMAL_MARKS.pt,
  answerPhrases:
    'respostas?(?: final| correta| certa| corretas)? (?:e|sao|seria|sera)|(?:alternativa|' +
    'opcao|letra) (?:correta|certa) e|(?:alternativas|opcoes) corretas sao|gabarito e|' +
    'resultado final e',
  answerLabels:
    'respostas?(?: final| correta| certa)?|resp|gabarito|resultado final|(?:alternativa|opcao) correta',
  approvals: 'correta|certa|valida|coerente|unica|a seguinte',
  optionNouns: 'letras?|alternativas?|opcao|opcoes|item|itens',
  and: 'e',
  or: 'ou',
  copulas: 'e|sao|era|foi|sera|seria|vale|da|obtemos',
  reasons: 'porque|explicacao|justificativa|pois|ja que|uma vez que|visto que',
  doubts: 'talvez|possivelmente|pode ser|poderia',
  retractions:
    'na verdade|corrigindo|correcao|espere|desculpe|alias|ou melhor|errei|quis dizer|pensando bem',
  negations: 'nao|nunca|nem|errada|errado|incorreta|incorreto|exceto',
  qualifiers:
    'mais|menos|maior|menor|minimo|maximo|acima|abaixo|entre|ate|vezes|dobro|metade|meios?|' +
    'meia|tercos?|quartos?|quintos?|decimos?|centesimos?|milesimos?|avos|ao quadrado|ao cubo|' +
    'fatorial|seno|cosseno|tangente|logaritmo|quadrado de|cubo de|inverso|oposto|multiplo|triplo|raiz|elevado|dividido|negativos?|duzias?|dezenas?|centenas?|milhares|se|' +
    'quadruplo|quintuplo|pares|terca|quase',
  approximations: 'aproximadamente|cerca de|exatamente|igual a|de',
  articles: 'o|a|os|as|um|uma',
  prepositions: 'de|do|da|dos|das|em|na|ao|para|por|com|cada',
  true: 'verdadeiro|verdadeira|verdade|sim|certo|v',
  false: 'falso|falsa|nao|errado|f',
  emptySet:
    '(?:sem|nao (?:ha|tem|existe|possui)) (?:solucao|solucoes|raizes)(?: real| reais)?|(?:o )?conjunto vazio|sistema impossivel',
  quantifiers: 'para (?:todo|qualquer|algum)|com|onde|sendo',
  numberKinds: 'inteiros?|real|reais|natural',
  allReals: 'todos os (?:numeros )?reais',
  features: 'dominio|imagem|vertice|centro|raio|amplitude|periodo',
  infinity: 'infinito',
  minus: 'menos',
  percent: 'por cento|porcento',
  degrees: 'graus?',
  radians: 'radianos?',
  per: 'por',
  square: 'quadrad[oa]s?',
  cubic: 'cubic[oa]s?',
  ordinalEndings: 'ª',
  celsius: 'celsius|centigrados?',
  scales: spelledScales('pt'),
  common:
    'qual|quais|quanto|quantos|quantas|uma|um|em|da|nao|sao|resposta|reais|com|ao|ou|foi|escreva|arredonde|converta',
  asksOrder:
    'ordene|ordem (?:crescente|decrescente)|nessa ordem|respectivamente|(?:menor|maior) para o|' +
    '(?<!d)os (?:\\S+ )?(?:primeiros|proximos) (?:\\S+ )?termos',
  asksRounding: 'arredond[a-z]+|casas? decima(?:l|is)|significativos',
  asksAntiderivative: 'integral|integre|primitiva',
  asksBase: 'binario|octal|hexadecimal',
  asksSet:
    'resolva|resolver|solucao|solucoes|raizes|zeros|todos|todas|valor|valores|quais|numeros?|divisores|fatores|multiplos|' +
    'primos|autovalores|elementos|conjunto|pontos|pares|assintotas',
  asksCount: 'quant[oa]s',
  asksUnit: 'em|(?:convert|transform|pass)[a-z]+ [^?]{1,40}? para',
  asksUnknown: 'determine|encontre|calcule|valor de',
  asksForm: {
    simplest: 'simplifi(?:que|car|ca|cad[oa])|irredutivel|mais simples|racionali(?:ze|zar|za)',
    factored: 'fac?tor(?:e|ar|a|ize|izar|iza|acao|izacao|ad[oa])|em fac?tores',
    expanded: 'desenvolv(?:a|er|e)|expand(?:a|ir)',
    decimal: '(?:em|como|para|forma(?: de)?) (?:um )?(?:numero )?decimal',
    fraction: '(?:em|como|para|forma de) (?:uma )?fracao|forma fracionaria|fracao geratriz',
    mixed: '(?:numero|numeral) misto|forma mista',
    percent: '(?:em|como|para|forma de) (?:uma )?p[eo]rcentagem|forma percentual',
    scientific: '(?:em|para|usando) notacao cientifica',
  },
  decimalPlaces: 'casas? decima(?:l|is)',
  nearest: [
    'inteiro mais proximo|as unidades',
    'decimo mais proximo|as decimas',
    'centesimo mais proximo|as centesimas',
    'milesimo mais proximo|as milesimas',
  ],
  asksDimension: ['perimetro|raio|diametro|hipotenusa', 'area', 'volume'],
  asksValue: '(?:qual(?: e)?|quanto mede|calcule|determine|encontre) (?:[oa]|seu|sua)',
  asksAmount: 'quant[oa]s?',
  distributives: 'cada|por(?! (?:cento|isso|\\d))',
  rates: 'ao (?:dia|mes|ano)|diari[a-z]+|mensa[a-z]+|media|velocidade|um|uma',
  comparisons: {
    '≥': '(?:e )?maior ou igual (?:que|a)',
    '≤': '(?:e )?menor ou igual (?:que|a)',
    '>': '(?:e )?maior (?:do )?que',
    '<': '(?:e )?menor (?:do )?que',
    '=': '(?:e )?igual a',
  },
  bounds: 'no (?:minimo|maximo)|pelo menos|(?:mais|menos) de|ate|quase',
  asksBound: 'm(?:in|ax)im[oa]|menor|maior|menos|precisam?|necessari[oa]s?|inequacao',
  disavowals: 'isso (?:(?:e|esta) (?:errado|incorreto)|nao esta (?:certo|correto))|nao sei',
  asksProportion:
    'p[eo]rcentagem|percentual|probabilidade|chance|fracao|taxa|razao|proporcao|rendimento|concentracao',
  angle: 'angulos?',
  except: '(?:exceto|menos)(?: o)?',
  belowZero: 'abaixo de zero|negativos',
  cents: 'centavos?|centimos?',
  therefore: 'entao|logo|portanto|assim',
  checks: 'verificacao|verificando|prova real|conferindo',
  questionLabels: 'pergunta|(?:proxima |nova )?questao|problema|exercicio|usuario',
};
