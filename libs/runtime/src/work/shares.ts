/** A list cut into runs of `size`, in order. */
export function sharesOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_share, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
