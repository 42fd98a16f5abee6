import type { Language } from '@quaestio/contracts';

/** What a story says numbers with, beyond `NUMBER_WORDS`. Each is a pattern for `phrasesIn`. */
interface StoryWords {
  /** Words that hold a factor or a divisor, by that number. */
  factors: Record<number, string>;
  half: string;
  dozen: string;
  /** What makes hundredths of the number before it. */
  hundredths: string;
  /** What may stand between the parts of one number. */
  joiners: string;
}

export const STORY_WORDS: Record<Language, StoryWords> = {
  pt: {
    factors: {
      2: 'dobr{o,a,ou,ar}|duplic{a,ou,ar}',
      3: 'tripl{o,ica,icou,icar}',
      4: 'quádruplo',
      5: 'quíntuplo',
    },
    half: 'metade',
    dozen: 'dúzia{,s}',
    hundredths: 'por cento|centavo{,s}|cêntimo{,s}',
    joiners: 'e',
  },
  es: {
    factors: {
      2: 'doble|dupl{o,ica,icó,icar}',
      3: 'tripl{e,o,ica,icó,icar}',
      4: 'cuádrupl{e,o}',
      5: 'quíntupl{e,o}',
    },
    half: 'mitad',
    dozen: 'docena{,s}',
    hundredths: 'por ciento|centavo{,s}|céntimo{,s}',
    joiners: 'y',
  },
  en: {
    factors: {
      2: 'twice|doubl{e,es,ed,ing}',
      3: 'thrice|tripl{e,es,ed,ing}',
      4: 'quadrupl{e,es,ed,ing}',
    },
    half: 'half|halve{,s,d}',
    dozen: 'dozen{,s}',
    hundredths: 'percent|per cent|cent{,s}',
    joiners: 'and|and a',
  },
};
