import { jest } from '@jest/globals';
import fc from 'fast-check';
import { fitResult } from './fit-result.js';
import { PageStore } from './page-store.js';

const shed = [
  { detail: 'trace', from: (result) => ({ ...result, trace: '' }) },
  { detail: 'steps', from: (result) => ({ ...result, steps: '' }) },
];

function readAll(store, cursor) {
  const pages = [];
  for (let next = cursor; next; next = pages.at(-1).next_cursor) pages.push(store.read(next));
  return pages;
}

/** Puts a result together again, as a caller would. */
function rejoin(first, pages) {
  const whole = JSON.parse(JSON.stringify(first));
  const longItems = {};
  for (const { field, offset, items, text, json } of pages) {
    const path = field.split('.');
    const key = path.pop();
    const parent = path.reduce((value, step) => value[step], whole);
    if (json === undefined) {
      expect(parent[key]).toHaveLength(offset);
      parent[key] = parent[key].concat(items ?? text);
    } else {
      parent[key] = (parent[key] ?? '') + json;
      longItems[field] = [path, key];
    }
  }
  for (const [path, key] of Object.values(longItems)) {
    const list = path.reduce((value, step) => value[step], whole);
    list[key] = JSON.parse(list[key]);
  }
  return whole;
}

test('a result under the cap, or with no cap, is untouched', () => {
  const result = { trace: 'x'.repeat(5000) };
  for (const maxChars of [0, 6000]) {
    expect(fitResult(result, { maxChars, shed, pages: new PageStore() })).toEqual({
      result,
      notices: [],
    });
  }
});

test('no more detail is shed than must be, and the notice names it', () => {
  const result = { trace: 'x'.repeat(5000), steps: 'kept' };
  expect(fitResult(result, { maxChars: 2000, shed, pages: new PageStore() })).toEqual({
    result: { trace: '', steps: 'kept' },
    notices: ['To fit QUAESTIO_MAX_RESULT_CHARS (2000), left out: trace.'],
  });
});

test('every page fits the cap, and together they give back the whole result', () => {
  const text = fc
    .tuple(fc.string({ unit: fc.constantFrom('a', '"', '\n', '\u0001', '😀') }), fc.nat(600))
    .map(([unit, times]) => unit.repeat(times));
  const results = fc.record({
    total: fc.nat(),
    text,
    rows: fc.array(fc.record({ text }), { maxLength: 8 }),
    nested: fc.record({ lines: fc.array(fc.string(), { maxLength: 300, size: 'max' }) }),
  });
  const losesNothing = (whole, maxChars) => {
    const store = new PageStore();
    const { result, notices, nextCursor } = fitResult(whole, { maxChars, shed: [], pages: store });
    const pages = readAll(store, nextCursor);
    for (const sent of [{ ...result, notices, next_cursor: nextCursor }, ...pages]) {
      expect(JSON.stringify(sent).length).toBeLessThanOrEqual(maxChars);
      expect((sent.text ?? '').isWellFormed()).toBe(true);
    }
    expect(notices).toHaveLength(pages.length > 0 ? 1 : 0);
    expect(rejoin(result, pages)).toEqual(whole);
  };
  fc.assert(fc.property(results, fc.integer({ min: 1500, max: 9000 }), losesNothing), { seed: 7 });
});

test('even a cap of one character ends, with nothing lost', () => {
  const store = new PageStore();
  const whole = { text: 'é'.repeat(3000) };
  const { result, nextCursor } = fitResult(whole, { maxChars: 1, shed: [], pages: store });
  expect(rejoin(result, readAll(store, nextCursor))).toEqual(whole);
});

describe('the page store', () => {
  const page = (chars) => [{ field: 'text', offset: 0, text: 'x'.repeat(chars) }];
  afterEach(() => jest.useRealTimers());

  test('a page can be read again until it expires', () => {
    jest.useFakeTimers();
    const store = new PageStore();
    const cursor = store.keep(page(3));
    expect([store.read(cursor).text, store.read(cursor).text]).toEqual(['xxx', 'xxx']);
    jest.advanceTimersByTime(31 * 60_000);
    expect(() => store.read(cursor)).toThrow(/cursor: is unknown or has expired/);
  });

  test('the oldest result makes room for the newest', () => {
    const store = new PageStore();
    const [oldest, newest] = [store.keep(page(9e6)), store.keep(page(9e6))];
    expect(() => store.read(oldest)).toThrow(/expired/);
    expect(store.read(newest).text).toHaveLength(9e6);
  });

  test("users share one bound, under which the heaviest gives way, but not each other's pages", () => {
    const neighbours = new Set();
    const light = new PageStore(neighbours);
    const note = light.keep(page(3));
    const heavy = Array.from({ length: 9 }, () => new PageStore(neighbours));
    const cursors = heavy.map((store) => store.keep(page(15e6)));
    expect(light.read(note).text).toBe('xxx');
    expect(() => heavy[0].read(cursors[0])).toThrow(/expired/);
    expect(heavy[1].read(cursors[1]).text).toHaveLength(15e6);
    expect(() => heavy[1].read(note)).toThrow(/is unknown/);
  });
});
