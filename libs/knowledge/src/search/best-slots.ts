/** The indexes of the highest scores above `floor`, best first. Ties keep their order. */
export function bestSlots(scores: Float32Array, count: number, floor = 0): number[] {
  const byScore = (one: number, other: number) =>
    (scores[other] as number) - (scores[one] as number) || one - other;
  let best: number[] = [];
  let bar = floor;
  for (let slot = 0; slot < scores.length; slot++) {
    if ((scores[slot] as number) <= bar) continue;
    if (best.push(slot) < 2 * count) continue;
    best = best.sort(byScore).slice(0, count);
    bar = scores[best.at(-1) as number] as number;
  }
  return best.sort(byScore).slice(0, count);
}
