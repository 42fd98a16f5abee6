type Edges<Vertex> = Map<Vertex, Vertex[]>;

/** The vertices that can reach themselves, by Kosaraju's two passes. */
export function verticesOnCycles<Vertex>(edges: readonly [Vertex, Vertex][]): Set<Vertex> {
  const forward = adjacency(edges);
  const backward = adjacency(edges.map(([from, to]): [Vertex, Vertex] => [to, from]));
  const finished = new Set<Vertex>();
  const order = [...forward.keys()].flatMap((start) => postOrder(start, forward, finished));

  const placed = new Set<Vertex>();
  const components = order.toReversed().map((start) => postOrder(start, backward, placed));
  const selfLoops = edges.filter(([from, to]) => from === to).map(([from]) => from);
  return new Set([...selfLoops, ...components.filter(({ length }) => length > 1).flat()]);
}

function adjacency<Vertex>(edges: readonly [Vertex, Vertex][]): Edges<Vertex> {
  const targets: Edges<Vertex> = new Map(edges.map(([from]) => [from, []]));
  for (const [from, to] of edges) targets.get(from)?.push(to);
  return targets;
}

/** Depth first with a stack of its own, since a chain of calls can be very long. */
function postOrder<Vertex>(start: Vertex, edges: Edges<Vertex>, seen: Set<Vertex>): Vertex[] {
  const order: Vertex[] = [];
  const path: [Vertex, Iterator<Vertex, undefined>][] = [];
  const enter = (vertex: Vertex) => {
    if (seen.has(vertex)) return;
    seen.add(vertex);
    path.push([vertex, (edges.get(vertex) ?? []).values()]);
  };
  enter(start);
  for (let top; (top = path.at(-1));) {
    const [vertex, targets] = top;
    const next = targets.next();
    if (next.done) {
      order.push(vertex);
      path.pop();
    } else enter(next.value);
  }
  return order;
}
