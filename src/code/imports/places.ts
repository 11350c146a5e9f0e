import { folderOf } from '../../change/paths.js';

/** A relative path taken from a folder. Nothing where it leads out of the repository. */
export function walkFrom(folder: string, relative: string): string | undefined {
  let path = folder;
  for (const step of relative.split('/')) {
    if (step === '..' && !path) return undefined;
    if (step === '..') path = folderOf(path);
    else if (step && step !== '.') path = path ? `${path}/${step}` : step;
  }
  return path;
}

/** How many leading folders two paths share. */
export function closeness(a: string, b: string): number {
  let shared = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === '/') shared++;
  return shared;
}

/** Of several things with one name, those that lie closest to the importer. */
export function closest<T>(importer: string, items: readonly T[], pathOf: (item: T) => string): readonly T[] {
  if (items.length < 2) return items;
  const scores = items.map((item) => closeness(importer, pathOf(item)));
  const best = scores.reduce((a, b) => Math.max(a, b));
  return items.filter((_, index) => scores[index] === best);
}

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

export function remembered<V>(compute: (key: string) => V): (key: string) => V {
  const known = new Map<string, V>();
  return (key) => {
    const value = known.get(key);
    if (value !== undefined || known.has(key)) return value as V;
    return known.set(key, compute(key)).get(key) as V;
  };
}
