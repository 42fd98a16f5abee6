import { defineWords } from '../../words/word.js';

export const w = defineWords({
  image: { en: 'image', pt: 'imagem', es: 'imagen' },
  under: { en: 'under', pt: 'pela|na|por', es: 'por|bajo|en|mediante' },
  domain: { en: 'domain', pt: 'domínio', es: 'dominio' },
  inverseFunction: { en: 'inverse{, function}', pt: '{,função }inversa', es: '{,función }inversa' },
});
