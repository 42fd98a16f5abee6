import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    edit: 'Edit the questions',
    editable: 'They can be changed until someone answers. Trying it yourself does not count.',
    locked:
      'People have answered, so the wording stays. You can still correct an answer or annul a question, and everyone is regraded.',
    lockedSurvey: 'People have answered, so the questions stay. To change them, make a copy.',
    optional: 'Optional',
    variants: 'Other numbers for each pupil',
    dependsOn: (number: number) => `Depends on question ${number}`,
    correct: 'Correct or annul',
    regrade: 'Save and regrade',
    annul: 'Annul the question',
    restore: 'Restore the question',
  },
  pt: {
    edit: 'Editar as questões',
    editable: 'Elas podem ser alteradas até alguém responder. Os seus testes não contam.',
    locked:
      'Já há respostas, então os enunciados não mudam. Você ainda pode corrigir o gabarito ou anular uma questão, e todas as notas são refeitas.',
    lockedSurvey: 'Já há respostas, então as questões não mudam. Para alterá-las, faça uma cópia.',
    optional: 'Opcional',
    variants: 'Outros números para cada aluno',
    dependsOn: (number) => `Depende da questão ${number}`,
    correct: 'Corrigir ou anular',
    regrade: 'Salvar e refazer as notas',
    annul: 'Anular a questão',
    restore: 'Restaurar a questão',
  },
  es: {
    edit: 'Editar las preguntas',
    editable: 'Se pueden cambiar hasta que alguien responda. Tus pruebas no cuentan.',
    locked:
      'Ya hay respuestas, así que los enunciados no cambian. Aún puedes corregir una solución o anular una pregunta, y se recalifica a todos.',
    lockedSurvey:
      'Ya hay respuestas, así que las preguntas no cambian. Para cambiarlas, haz una copia.',
    optional: 'Opcional',
    variants: 'Otros números para cada alumno',
    dependsOn: (number) => `Depende de la pregunta ${number}`,
    correct: 'Corregir o anular',
    regrade: 'Guardar y recalificar',
    annul: 'Anular la pregunta',
    restore: 'Restaurar la pregunta',
  },
});
