import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    welcome: 'Welcome to Quaestio',
    about: (user: string) => `This link signs this browser in as “${user}”. It works once.`,
    signIn: 'Sign in',
    spent: 'This link has been used, or has expired',
    askAgain: 'Ask whoever runs this server for a new one, or make one yourself:',
  },
  pt: {
    welcome: 'Boas-vindas ao Quaestio',
    about: (user) => `Este link conecta este navegador como “${user}”. Ele vale uma única vez.`,
    signIn: 'Entrar',
    spent: 'Este link já foi usado, ou expirou',
    askAgain: 'Peça outro a quem administra este servidor, ou crie um você mesmo:',
  },
  es: {
    welcome: 'Te damos la bienvenida a Quaestio',
    about: (user) => `Este enlace conecta este navegador como «${user}». Sirve una sola vez.`,
    signIn: 'Entrar',
    spent: 'Este enlace ya se usó, o ha caducado',
    askAgain: 'Pide otro a quien administra este servidor, o crea uno tú:',
  },
});
