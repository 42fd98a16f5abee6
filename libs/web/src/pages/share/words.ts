import { translated } from '../../shell/language.js';

export const words = translated({
  en: {
    private: 'Only you can see this form',
    privateAdvice:
      'Try it first, as a pupil would. Publishing gives it a link, which needs no account.',
    closed: 'This form is closed. Its link says so, and shows pupils what you allow afterwards.',
    opens: 'It opens on',
    closes: 'It closes on',
    local:
      'This link works only on this computer. For your pupils to reach it on the same network, start Quaestio with:',
    link: 'Link',
    linkHint: 'Anyone who has it can answer.',
    embed: 'For another site',
    embedHint: 'Paste this into a page of your school’s site or of Moodle.',
    qr: 'QR code of the link',
    enlarge: 'Show it large',
  },
  pt: {
    private: 'Só você vê este formulário',
    privateAdvice:
      'Teste antes, como um aluno faria. Ao publicar, ele ganha um link que dispensa conta.',
    closed:
      'Este formulário está encerrado. O link avisa, e mostra aos alunos o que você permitir.',
    opens: 'Ele abre em',
    closes: 'Ele encerra em',
    local:
      'Este link só funciona neste computador. Para seus alunos o abrirem na mesma rede, inicie o Quaestio com:',
    link: 'Link',
    linkHint: 'Qualquer pessoa que o tenha pode responder.',
    embed: 'Para outro site',
    embedHint: 'Cole isto em uma página do site da escola ou do Moodle.',
    qr: 'Código QR do link',
    enlarge: 'Ampliar',
  },
  es: {
    private: 'Solo tú ves este formulario',
    privateAdvice:
      'Pruébalo antes, como haría un alumno. Al publicarlo tendrá un enlace que no pide cuenta.',
    closed:
      'Este formulario está cerrado. Su enlace lo avisa, y muestra a los alumnos lo que permitas.',
    opens: 'Se abre el',
    closes: 'Se cierra el',
    local:
      'Este enlace solo funciona en este equipo. Para que tus alumnos lo abran en la misma red, inicia Quaestio con:',
    link: 'Enlace',
    linkHint: 'Cualquiera que lo tenga puede responder.',
    embed: 'Para otro sitio',
    embedHint: 'Pega esto en una página de la web del centro o de Moodle.',
    qr: 'Código QR del enlace',
    enlarge: 'Verlo en grande',
  },
});
