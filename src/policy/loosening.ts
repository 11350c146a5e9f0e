import { type Data, type Policy, policyNode, type SchemaNode } from './schema.js';
import { type KeyPath, spellKeys } from './validate.js';

export interface Loosening {
  keys: KeyPath;
  /** Such as "quality_thresholds.crap_max goes from 20 to 40". */
  words: string;
}

export function loosenings(before: Policy, after: Policy): Loosening[] {
  return compare(policyNode, before, after, []);
}

function compare(node: SchemaNode, before: unknown, after: unknown, keys: KeyPath, around?: unknown): Loosening[] {
  if (node.looser)
    return node.looser(before, after, around).map((words) => ({ keys, words: `${spellKeys(keys)} ${words}` }));
  return Object.entries((node.wrapped ?? node).entries ?? {}).flatMap(([key, child]) =>
    compare(child, (before as Data | undefined)?.[key], (after as Data | undefined)?.[key], [...keys, key], before),
  );
}
