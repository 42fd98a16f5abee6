import type { Language } from '@quaestio/contracts';

/** What each of some sorts adds to a total. Nouns are in the plural, without accents. */
export interface Worths {
  /** The words for the total's unit, and those that count all the sorts together. */
  units: string;
  all: string;
  each: Record<string, number>;
}

export const WORTHS: Record<Language, readonly Worths[]> = {
  en: [
    { units: '¢ $', all: 'coins', each: { pennies: 1, nickels: 5, dimes: 10, quarters: 25 } },
    {
      units: 'legs',
      all: 'heads animals',
      each: {
        chickens: 2,
        hens: 2,
        ducks: 2,
        geese: 2,
        cows: 4,
        pigs: 4,
        rabbits: 4,
        goats: 4,
        horses: 4,
        sheep: 4,
        dogs: 4,
        cats: 4,
      },
    },
    {
      units: 'wheels',
      all: 'vehicles',
      each: { bicycles: 2, motorcycles: 2, tricycles: 3, cars: 4 },
    },
  ],
  pt: [
    {
      units: 'patas pes pernas',
      all: 'cabecas animais',
      each: { galinhas: 2, patos: 2, vacas: 4, porcos: 4, coelhos: 4, cavalos: 4, ovelhas: 4 },
    },
    { units: 'rodas', all: 'veiculos', each: { bicicletas: 2, motos: 2, triciclos: 3, carros: 4 } },
  ],
  es: [
    {
      units: 'patas',
      all: 'cabezas animales',
      each: {
        gallinas: 2,
        pollos: 2,
        patos: 2,
        vacas: 4,
        cerdos: 4,
        conejos: 4,
        caballos: 4,
        ovejas: 4,
      },
    },
    {
      units: 'ruedas',
      all: 'vehiculos',
      each: { bicicletas: 2, motos: 2, triciclos: 3, coches: 4 },
    },
  ],
};
