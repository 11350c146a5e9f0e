import { closest, distance } from 'fastest-levenshtein';

/** A sentence to follow "unknown ...": the nearest name, or all of them when none is near. */
export function suggest(word: string, names: readonly string[]): string {
  const nearest = closest(word.toLowerCase(), names);
  const isNear = distance(word.toLowerCase(), nearest) <= Math.max(2, nearest.length / 2);
  return isNear || names.length > 20 ? `Did you mean "${nearest}"?` : `Use one of: ${names.join(', ')}.`;
}
