import { translated } from './language.js';

type Said = [title: string, advice: string];
export type FailureStatus = 400 | 401 | 403 | 404 | 413 | 429 | 500 | 503;

export const failureWords = translated<Record<FailureStatus, Said> & { home: string }>({
  en: {
    home: 'Go to the start',
    400: ['That could not be done', 'Go back, mend it, and try again.'],
    401: [
      'Sign in with your link',
      'There are no passwords here. Open the link that “quaestio web” prints when it starts, or ask whoever runs this server for one.',
    ],
    403: ['That came from another site', 'Nothing was changed. Open the page here, and try again.'],
    404: ['There is nothing here', 'The address may be mistyped, or what it led to was deleted.'],
    413: ['That is too large', 'Go back, and send a smaller file or a shorter text.'],
    429: ['Too much at once', 'Wait a minute, and try again.'],
    500: ['Something went wrong', 'The fault is ours, and the server’s log has its cause.'],
    503: ['The store cannot be used just now', 'Nothing was changed. Try again in a moment.'],
  },
  pt: {
    home: 'Ir para o início',
    400: ['Não foi possível fazer isso', 'Volte, corrija e tente de novo.'],
    401: [
      'Entre com o seu link',
      'Aqui não há senhas. Abra o link que “quaestio web” mostra ao iniciar, ou peça um a quem administra este servidor.',
    ],
    403: ['Isso veio de outro site', 'Nada foi alterado. Abra a página aqui e tente de novo.'],
    404: ['Não há nada aqui', 'O endereço pode estar errado, ou o conteúdo foi excluído.'],
    413: ['Isso é grande demais', 'Volte e envie um arquivo menor ou um texto mais curto.'],
    429: ['Muitos pedidos de uma vez', 'Espere um minuto e tente de novo.'],
    500: ['Algo deu errado', 'A falha é nossa, e o registro do servidor tem a causa.'],
    503: ['Os dados estão indisponíveis agora', 'Nada foi alterado. Tente de novo em instantes.'],
  },
  es: {
    home: 'Ir al inicio',
    400: ['No se pudo hacer', 'Vuelve atrás, corrígelo e inténtalo de nuevo.'],
    401: [
      'Entra con tu enlace',
      'Aquí no hay contraseñas. Abre el enlace que muestra «quaestio web» al arrancar, o pide uno a quien administra este servidor.',
    ],
    403: ['Eso vino de otro sitio', 'No se cambió nada. Abre la página aquí e inténtalo de nuevo.'],
    404: ['Aquí no hay nada', 'Puede que la dirección esté mal escrita, o que se haya eliminado.'],
    413: ['Es demasiado grande', 'Vuelve atrás y envía un archivo menor o un texto más corto.'],
    429: ['Demasiadas peticiones a la vez', 'Espera un minuto e inténtalo de nuevo.'],
    500: ['Algo salió mal', 'El fallo es nuestro, y el registro del servidor tiene la causa.'],
    503: ['Los datos no están disponibles ahora', 'No se cambió nada. Inténtalo en un momento.'],
  },
});
