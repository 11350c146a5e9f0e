import * as v from 'valibot';
import { suggest } from './nearest.js';
import { isMap, policyNode, policySchema, type SchemaNode } from './schema.js';
import { plainKey } from './tidy.js';

export type KeyPath = (string | number)[];

export interface Fault {
  keys: KeyPath;
  message: string;
  /** The key is none of ours in any spelling, which is no fault in another tool's file. */
  unknown?: boolean;
}

export function spellKeys(keys: KeyPath): string {
  return keys.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('');
}

export function invalidValues(data: unknown): Fault[] {
  return (v.safeParse(policySchema, data).issues ?? []).map((issue) => {
    const keys = (issue.path ?? []).map(({ key }) => key as string | number);
    return { keys, message: `${spellKeys(keys) || 'the file'} ${complaint(issue)}` };
  });
}

const EXCERPT = 80;
const KINDS: Record<string, string> = { Array: 'a list', Object: 'a map', string: 'text', number: 'a number' };

function complaint({ message, expected, received, input }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'is missing';
  const found = typeof input === 'object' ? '' : `, not ${received.slice(0, EXCERPT)}`;
  // Ours are written to follow the key; valibot's own start with "Invalid".
  if (!message.startsWith('Invalid')) return message + found;
  const choices = (expected ?? '').replace(/^\(|\)$/g, '').split(' | ');
  const wanted = choices.map((each) => KINDS[each] ?? each.replace('>=', 'at least ').replace('<=', 'at most '));
  return `must be ${wanted.join(' or ')}${found}`;
}

/** valibot passes over unknown keys, and takes a list for a map. */
export function misshapen(data: unknown, node: SchemaNode = policyNode, keys: KeyPath = []): Fault[] {
  const { entries, item } = node.wrapped ?? node;
  if (item && Array.isArray(data)) return data.flatMap((each, index) => misshapen(each, item, [...keys, index]));
  if (entries && Array.isArray(data)) {
    return [{ keys, message: `${spellKeys(keys) || 'the file'} must be a map, not a list` }];
  }
  if (!entries || !isMap(data)) return [];
  return Object.entries(data).flatMap(([key, value]) => {
    const here = [...keys, key];
    if (Object.hasOwn(entries, key)) return misshapen(value, entries[key], here);
    const message = `unknown key "${spellKeys(here)}". ${suggest(key, Object.keys(entries))}`;
    return { keys: here, message, unknown: !Object.hasOwn(entries, plainKey(key)) };
  });
}
