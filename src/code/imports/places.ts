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
