import type { Words } from './wording.js';

export const pt: Words = {
  totals: 'A média é {mean} de {most} pontos, e a mediana é {median}. Alunos: {pupils}.',
  deviation: 'O desvio padrão dos totais é {deviation}.',
  undecided: 'Respostas ainda a rever: {undecided}. Elas não pontuam nestes números.',
  tooSmall:
    'Esta turma é pequena demais para avaliar as questões ou o gabarito. São precisos pelo menos {fewest} alunos na mesma prova.',
  smallVersion: 'Uma versão feita por menos de {fewest} alunos é pequena demais, e não é avaliada.',
  rough: 'Com menos de {many} alunos, estes números são aproximados.',
  reliability: {
    high: 'A prova ordena os alunos de modo consistente (alfa {alpha}).',
    fair: 'A prova ordena os alunos com consistência suficiente para a sala de aula (alfa {alpha}).',
    low: 'A prova não ordena os alunos de modo consistente (alfa {alpha}). Pode ser curta, ou misturar várias habilidades.',
  },
  error: 'Numa prova parecida, o total de um aluno costuma variar até {error} pontos.',
  noFindings: 'Nenhuma questão chama a atenção.',
  caution: 'São indícios, nunca provas: leia a questão antes de mudar o gabarito.',
  findings: {
    likely_key:
      'Questão {id}: confira o gabarito. Ele indica {key}, mas {rivalShare} dos melhores alunos marcaram {rival}, e {keyShare} marcaram {key}.',
    reversed:
      'Questão {id}: os alunos com notas baixas acertaram mais do que os de notas altas. O gabarito pode estar errado, ou o enunciado confuso.',
    weak: 'A questão {id} pouco distingue os alunos com notas altas dos de notas baixas.',
    very_hard: 'A questão {id} foi muito difícil: a turma obteve {share} dos pontos.',
    very_easy: 'A questão {id} foi muito fácil: a turma obteve {share} dos pontos.',
  },
  plots: {
    spread: 'Distribuição dos totais',
    items: 'Questões por facilidade e discriminação',
    options: 'Questão {id}',
    points: 'Pontos',
    pupils: 'Alunos',
    difficulty: 'Parte dos pontos obtida',
    itemRest: 'Correlação com o resto',
    strong: 'Notas altas',
    weak: 'Notas baixas',
    key: 'gabarito',
  },
  columns: {
    name: 'Aluno',
    first_name: 'Nome',
    last_name: 'Sobrenome',
    id: 'Número de identificação',
    other_id: 'Outro número',
    username: 'Nome de usuário',
    email: 'Endereço de e-mail',
    group: 'Turma',
    version: 'Versão',
    total: 'Total',
    most: 'Máximo',
    pending: 'Pontos a rever',
    grade: 'Nota',
  },
};
