import { itemAt } from '@quaestio/math';

/** Seeded, so that a sheet can be made again. This is the Park–Miller generator. */
export class Random {
  private static readonly MODULUS = 2 ** 31 - 1;
  private state: number;

  constructor(seed: number) {
    this.state = (seed % (Random.MODULUS - 1)) + 1;
    // Its first values are small for a small seed.
    for (let skipped = 0; skipped < 3; skipped++) this.fraction();
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.between(0, items.length - 1));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.between(0, rest.length - 1), 1));
  }

  private fraction(): number {
    this.state = (this.state * 48_271) % Random.MODULUS;
    return (this.state - 1) / (Random.MODULUS - 1);
  }
}
