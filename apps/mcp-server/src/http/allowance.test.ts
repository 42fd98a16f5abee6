import { Allowance } from './allowance.js';

function allowanceOf(requestsPerMinute) {
  const clock = { ms: 0 };
  return {
    clock,
    allowance: new Allowance({ requestsPerMinute, maxBodyBytes: 1 }, () => clock.ms),
  };
}

test('requests come back at the rate, and a refused one costs nothing', () => {
  const { clock, allowance } = allowanceOf(6);
  allowance.spend(6);
  clock.ms = 3000;
  expect(() => allowance.spend(1)).toThrow(/try again in 7 s/);
  clock.ms = 10_000;
  allowance.spend(1);
  expect(() => allowance.spend(1)).toThrow(/try again in 10 s/);
});

test('an idle hour saves up one minute of requests', () => {
  const { clock, allowance } = allowanceOf(6);
  clock.ms = 3_600_000;
  allowance.spend(6);
  expect(() => allowance.spend(1)).toThrow(/6 requests a minute/);
});

test('0 is no limit', () => {
  expect(() => allowanceOf(0).allowance.spend(1e9)).not.toThrow();
});
