import { translated } from '../shell/language.js';

export const solvingWords = translated({
  en: {
    title: 'Solve and check',
    lead: '“Proved” means that every word was understood, and a second route agrees.',
    solve: 'Solve',
    working: 'Check working',
    practice: 'Practise',
  },
  pt: {
    title: 'Resolver e conferir',
    lead: '“Provada” quer dizer que cada palavra foi entendida, e outro caminho confirma.',
    solve: 'Resolver',
    working: 'Conferir resolução',
    practice: 'Praticar',
  },
  es: {
    title: 'Resolver y revisar',
    lead: '«Demostrada» significa que se entendió cada palabra, y otro camino lo confirma.',
    solve: 'Resolver',
    working: 'Revisar pasos',
    practice: 'Practicar',
  },
});
