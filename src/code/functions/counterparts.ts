import { groupBy } from '../../collections.js';
import { hashOf, isAnonymous, type SourceFunction } from './outline.js';

export interface Located {
  path: string;
  fn: SourceFunction;
}

/** A function, with the name that the head gives to its file. */
export interface Candidate extends Located {
  home: string;
}

/** Functions with equal keys are the same function. No key, no match. */
type Key = (candidate: Candidate, parent: unknown) => string | false;

/** From the surest sign to the weakest. Each base function is taken once, so a copy whose original stays is new. */
const KEYS: Key[] = [
  ({ home, fn }) => `${home}\0${fn.name}\0${fn.hash}`,
  ({ fn }) => !isAnonymous(fn) && `${fn.ownName}\0${fn.hash}`,
  ({ home, fn }) => !isAnonymous(fn) && `${home}\0${fn.name}\0${fn.tokens.slice(0, fn.bodyToken).join('\0')}`,
  ({ home, fn }) => !isAnonymous(fn) && `${home}\0${fn.name}`,
  ({ home, fn }) => `${home}\0${fn.hash}`,
  ({ fn }) => fn.hash,
  // Renamed.
  ({ fn }) => !isAnonymous(fn) && fn.tokens.length > fn.bodyToken && hashOf(fn.tokens.slice(fn.bodyToken)),
  // Moved and edited.
  ({ fn }) => !isAnonymous(fn) && !fn.parent && fn.name,
  ({ home, fn }) => !isAnonymous(fn) && `${home}\0${fn.ownName}`,
  ({ home, fn }) => `${home}\0${fn.name}`,
  ({ fn }, parent) => parent !== undefined && `${parent}\0${fn.ownName}`,
];

/** For each function of the head that the base has too, in whatever file and state, the base's. */
export function counterparts(head: Candidate[], base: Candidate[]): Map<SourceFunction, Located> {
  const found = new Map<SourceFunction, Located>();
  const ids = new Map<SourceFunction | undefined, number>(base.map(({ fn }, index) => [fn, index]));
  const free = new Set(base);
  let wanting = head;
  for (const key of KEYS) {
    if (wanting.length === 0 || free.size === 0) break;
    // Each group is in reverse, so that `pop` takes the first.
    const offers = groupBy([...free].reverse(), (each) => key(each, ids.get(each.fn.parent)));
    offers.delete(false);
    wanting = wanting.filter((candidate) => {
      const { fn } = candidate;
      const match = offers.get(key(candidate, ids.get(fn.parent && found.get(fn.parent)?.fn)))?.pop();
      if (!match) return true;
      found.set(fn, { path: match.path, fn: match.fn });
      free.delete(match);
      return false;
    });
  }
  return found;
}
