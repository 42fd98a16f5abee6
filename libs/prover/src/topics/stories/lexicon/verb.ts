import type { Language } from '@quaestio/contracts';
import type { Spelling } from './conjugation.js';

/**
 * What a verb does to what is counted.
 * - `have`, `exist`, `contain`, `remain`, `startWith`, `endWith`: it says how many are there.
 * - `gain`, `lose`, `give`: its subject ends with more or fewer. `produce` gains only what was not there.
 * - `consume`, `take`, `put`: it may act on what is not the subject's own.
 * - `arrive`, `depart`: the things themselves come or go.
 * - `do`, `travel`: it changes no holding, and can only be added up.
 */
export type Role =
  | 'have'
  | 'exist'
  | 'contain'
  | 'remain'
  | 'startWith'
  | 'endWith'
  | 'gain'
  | 'produce'
  | 'lose'
  | 'give'
  | 'consume'
  | 'take'
  | 'put'
  | 'arrive'
  | 'depart'
  | 'do'
  | 'travel'
  | 'cost'
  | 'share'
  | 'need'
  | 'last'
  | 'fill';

export type Verb = { role: Role } & Record<Language, readonly Spelling[]>;

export const verb = (role: Role, en: Spelling[], pt: Spelling[], es: Spelling[]): Verb => ({
  role,
  en,
  pt,
  es,
});
