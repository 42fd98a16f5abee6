import { type ClassWords, listed } from './class-words.js';

export const ptClasses: ClassWords = {
  columns: {
    name: listed(
      'nome, aluno, aluna, estudante, nome completo, nome do aluno, nome do estudante',
      'nome e sobrenome, candidato',
    ),
    first_name: listed('primeiro nome, nome próprio'),
    last_name: listed('sobrenome, apelido'),
    pupil_id: listed(
      'matrícula, número de identificação, ra, número, núm, número de chamada, código',
    ),
    username: listed('nome de usuário, usuário, identificação de usuário, nome de utilizador'),
    email: listed('endereço de e-mail, endereço eletrônico, correio eletrónico'),
    group: listed('turma, grupo, grupos, série, sala'),
    version: listed('versão, versão da prova, tipo de prova, tipo, prova, caderno, fila'),
    state: listed('estado, situação'),
    earlier_marks: listed(
      'pontuação, pontuação total, total de pontos, pontos, nota, nota final, avaliar, avaliação',
      'acertos, resultado, comentários do teste, comentários do questionário',
    ),
    time: listed(
      'carimbo de data/hora, hora de início, hora de conclusão, hora da última modificação',
      'hora de postagem da nota, iniciado em, iniciado, iniciada, completo, concluído, concluída',
      'terminada, tempo utilizado, tempo gasto, duração, data, hora',
    ),
    note: listed('instituição, departamento, escola, professor, observações, obs, tentativa'),
  },
  decisionColumns: {
    code: ['código'],
    verdict: ['decisão'],
    comment: listed('comentário, comentários'),
  },
  forms: {
    any: ['qualquer'],
    worked: ['calculada'],
    simplest: listed('simplificada, irredutível, fração irredutível'),
    factored: listed('fatorada, fatorizada'),
    expanded: listed('desenvolvida, expandida'),
    decimal: ['decimal'],
    fraction: ['fração'],
    mixed: listed('mista, número misto'),
    percent: listed('porcentagem, percentagem'),
    scientific: listed('científica, notação científica'),
  },
  asking: listed('qual, é, o, a, seu, sua, teu, tua, digite, escreva, informe'),
  answerTo: listed('resposta, resp'),
  aboutQuestion: listed(
    'pontuação, pontos, comentários, resposta correta, resposta certa, gabarito',
  ),
  beforeVersion: listed('versão, tipo, prova, caderno, fila, gabarito'),
  markStems: listed(
    'peso, pont, valor, vale, cotaç, nota, bônus, penal, descont, ajust, atras, fator, tolerân, margem',
    'aceit, versão, gabarito, anulad',
  ),
  summing: listed('total, totais, média, mediana, acertos, erros'),
  anonymous: listed('anônimo, anônima'),
  finished: listed('finalizada, finalizadas, finalizado, terminada, concluída'),
  right: listed('certo, certa, correto, correta, sim'),
  wrong: listed('errado, errada, incorreto, incorreta, não'),
  or: ['ou'],
  and: ['e'],
};
