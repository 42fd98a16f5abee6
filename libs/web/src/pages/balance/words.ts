import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    title: 'Balance',
    lead: 'Drafting, checking drafted keys and follow-up questions use a model, and are counted in tokens. Proofs and marking are free.',
    left: 'Tokens left',
    unlimited: 'No limit',
    spent: 'Spent',
    onTests: 'Of that, on tests',
    exhausted: 'The balance is spent, so the model is off. Answers are still stored and marked.',
    none: 'Nothing spent',
    noneAdvice: 'Each use of a model will be listed here.',
    ledger: 'Spending',
    columns: ['When', 'What for', 'Model', 'Tokens'],
    test: 'Test',
    estimated: 'Estimated',
    latestOnly: (count: number) =>
      `These are the latest ${count}. “quaestio forms ledger” lists all.`,
  },
  pt: {
    title: 'Saldo',
    lead: 'Criar questões, conferir seus gabaritos e fazer perguntas de acompanhamento usa um modelo, e é contado em tokens. Demonstrar e corrigir é grátis.',
    left: 'Tokens restantes',
    unlimited: 'Sem limite',
    spent: 'Gastos',
    onTests: 'Desses, em testes',
    exhausted:
      'O saldo acabou, e o modelo está desligado. As respostas ainda são guardadas e corrigidas.',
    none: 'Nada foi gasto',
    noneAdvice: 'Cada uso de um modelo aparecerá aqui.',
    ledger: 'Extrato',
    columns: ['Quando', 'Para quê', 'Modelo', 'Tokens'],
    test: 'Teste',
    estimated: 'Estimado',
    latestOnly: (count) => `Estes são os últimos ${count}. “quaestio forms ledger” lista todos.`,
  },
  es: {
    title: 'Saldo',
    lead: 'Redactar preguntas, comprobar sus soluciones y repreguntar usa un modelo, y se cuenta en tokens. Demostrar y corregir es gratis.',
    left: 'Tokens restantes',
    unlimited: 'Sin límite',
    spent: 'Gastados',
    onTests: 'De ellos, en pruebas',
    exhausted:
      'El saldo se agotó, y el modelo está apagado. Las respuestas aún se guardan y se corrigen.',
    none: 'No se ha gastado nada',
    noneAdvice: 'Cada uso de un modelo aparecerá aquí.',
    ledger: 'Movimientos',
    columns: ['Cuándo', 'Concepto', 'Modelo', 'Tokens'],
    test: 'Prueba',
    estimated: 'Estimado',
    latestOnly: (count) =>
      `Estos son los últimos ${count}. «quaestio forms ledger» los lista todos.`,
  },
});
