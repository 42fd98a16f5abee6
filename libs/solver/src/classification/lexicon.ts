/** The name of each subject, and of each topic within it. `general` words suggest no topic. */
export interface Topics {
  mathematics:
    | 'arithmetic'
    | 'percentages'
    | 'number_theory'
    | 'algebra'
    | 'geometry'
    | 'trigonometry'
    | 'calculus'
    | 'linear_algebra'
    | 'probability'
    | 'statistics';
  physics: 'mechanics' | 'thermodynamics' | 'electromagnetism' | 'waves' | 'modern_physics';
  chemistry: 'atomic_structure' | 'reactions' | 'solutions' | 'organic_chemistry';
  biology: 'cell_biology' | 'genetics' | 'evolution' | 'ecology' | 'physiology' | 'biodiversity';
  medicine: 'diagnosis' | 'pharmacology';
  astronomy: never;
  geography: 'physical_geography' | 'human_geography';
  history: 'ancient_history' | 'medieval_history' | 'modern_history' | 'contemporary_history';
  philosophy: 'ethics' | 'epistemology' | 'logic';
  sociology: never;
  psychology: never;
  economics: 'microeconomics' | 'macroeconomics';
  business: 'accounting' | 'management';
  law: 'constitutional_law' | 'criminal_law' | 'civil_law' | 'labour_law' | 'tax_law';
  language: 'grammar' | 'reading_comprehension';
  literature: never;
  arts: 'visual_arts' | 'music';
  physical_education: never;
  computer_science: 'algorithms' | 'programming' | 'databases' | 'networks' | 'systems';
  software_engineering: 'design' | 'testing' | 'process';
}

export type Subject = keyof Topics;

/** One language's words for classifying questions. */
export interface Lexicon {
  /** How a plural is made: the first singular ending that fits is replaced. Without accents. */
  plurals: readonly (readonly [singular: string, plural: string])[];
  /** Terms in the singular, parted by commas. `~` marks one that is also an everyday word. */
  terms: { [Name in Subject]: Record<Topics[Name] | 'general', string> };
}
