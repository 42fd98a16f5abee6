import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    title: 'Forms',
    create: 'New form',
    import: 'Import',
    chat: 'Draft with a model',
    none: 'Make your first quiz',
    noneAdvice:
      'Write the questions, or bring an exam that you have. Quaestio proves the answers that it can, and marks the class for you.',
    drafts: 'Not saved yet',
    changes: 'Changes to a saved form',
  },
  pt: {
    title: 'Formulários',
    create: 'Novo formulário',
    import: 'Importar',
    chat: 'Criar com um modelo',
    none: 'Crie sua primeira avaliação',
    noneAdvice:
      'Escreva as questões, ou traga uma prova que você já tem. O Quaestio demonstra as respostas que consegue, e corrige a turma por você.',
    drafts: 'Ainda não salvos',
    changes: 'Alterações em um formulário salvo',
  },
  es: {
    title: 'Formularios',
    create: 'Nuevo formulario',
    import: 'Importar',
    chat: 'Redactar con un modelo',
    none: 'Crea tu primer cuestionario',
    noneAdvice:
      'Escribe las preguntas, o trae un examen que ya tengas. Quaestio demuestra las respuestas que puede, y corrige a la clase por ti.',
    drafts: 'Aún sin guardar',
    changes: 'Cambios en un formulario guardado',
  },
});
