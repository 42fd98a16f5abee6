/** The items in order, with a turn for the event loop whenever their work has held it for `sliceMs`. */
export async function* inSlices<Item>(items: Iterable<Item>, sliceMs: number): AsyncIterable<Item> {
  let sliceEnd = performance.now() + sliceMs;
  for (const item of items) {
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setImmediate(resolve));
      sliceEnd = performance.now() + sliceMs;
    }
    yield item;
  }
}
