export type Successors = ReadonlyMap<string, ReadonlyMap<string, unknown>>;

interface Visit {
  node: string;
  order: number;
  low: number;
  rest: Iterator<string>;
}

/** Numbers the strongly connected components: an edge lies on a cycle when both its ends have one number. */
export function componentsOf(successors: Successors): Map<string, number> {
  const components = new Map<string, number>();
  const orders = new Map<string, number>();
  const open: string[] = [];
  // Tarjan's algorithm, on a stack of our own: a long chain of imports would overflow the call stack.
  const trail: Visit[] = [];
  const enter = (node: string): void => {
    trail.push({ node, order: orders.size, low: orders.size, rest: successors.get(node)?.keys() ?? [].values() });
    orders.set(node, orders.size);
    open.push(node);
  };
  const leave = ({ node, order, low }: Visit): void => {
    trail.pop();
    const parent = trail.at(-1);
    if (parent) parent.low = Math.min(parent.low, low);
    if (low === order) for (const member of open.splice(open.lastIndexOf(node))) components.set(member, order);
  };
  for (const root of successors.keys()) {
    if (!orders.has(root)) enter(root);
    for (let visit = trail.at(-1); visit; visit = trail.at(-1)) {
      const { done, value: next } = visit.rest.next();
      if (done) leave(visit);
      else if (!orders.has(next)) enter(next);
      else if (!components.has(next)) visit.low = Math.min(visit.low, orders.get(next) as number);
    }
  }
  return components;
}

/** The shortest cycle through the edge, starting at `from`. Nothing where it lies on none. */
export function shortestLoop(successors: Successors, from: string, to: string): string[] | undefined {
  const reachedBy = new Map([[to, from]]);
  for (const node of reachedBy.keys()) {
    if (reachedBy.has(from)) break;
    for (const next of successors.get(node)?.keys() ?? []) if (!reachedBy.has(next)) reachedBy.set(next, node);
  }
  if (!reachedBy.has(from)) return undefined;
  const backwards: string[] = [];
  for (let node = reachedBy.get(from); node !== from; node = reachedBy.get(node as string)) {
    backwards.push(node as string);
  }
  return [from, ...backwards.reverse()];
}
