import { promised, SURFACES } from './surfaces.js';

const missingFrom = (list, facts) => facts.filter((fact) => !list.includes(fact));

describe.each(SURFACES)('$name', (surface) => {
  let facts;
  beforeAll(async () => (facts = await surface.facts()));

  test('keeps every promise', () => {
    expect(promised(surface)).not.toEqual([]);
    expect(missingFrom(facts, promised(surface))).toEqual([]);
  });

  test('adds nothing that `npm run promises` has not recorded', () => {
    expect(missingFrom(promised(surface), facts)).toEqual([]);
  });
});
