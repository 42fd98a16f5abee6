import { translated } from '../shell/language.js';

export const solvingWords = translated({
  en: {
    title: 'Solve and check',
    lead: 'An answer is called proved only when every word was understood and a second route agrees.',
    solve: 'Solve',
    working: 'Check working',
    practice: 'Practise',
  },
  pt: {
    title: 'Resolver e conferir',
    lead: 'Uma resposta só é dada como provada se cada palavra foi entendida e um segundo caminho a confirma.',
    solve: 'Resolver',
    working: 'Conferir resolução',
    practice: 'Praticar',
  },
  es: {
    title: 'Resolver y revisar',
    lead: 'Una respuesta solo se da por demostrada si se entendió cada palabra y otro camino la confirma.',
    solve: 'Resolver',
    working: 'Revisar pasos',
    practice: 'Practicar',
  },
});
