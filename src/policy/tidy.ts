import { isMap, policyNode, type SchemaNode } from './schema.js';

const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;

/** Settings as people type them, in the form that the schema expects. What is ambiguous stays, for it to refuse. */
export function tidied(value: unknown, node: SchemaNode = policyNode): unknown {
  const schema = node.wrapped ?? node;
  if (typeof value === 'string') return tidiedText(value, schema);
  if (Array.isArray(value)) return value.map((each) => tidied(each, schema.item ?? {}));
  if (!isMap(value)) return value;
  // A key with nothing after it counts as absent.
  const filled = Object.entries(value).filter(([, each]) => each !== null && each !== undefined);
  return Object.fromEntries(filled.map(([key, each]) => [key, tidied(each, schema.entries?.[key] ?? {})]));
}

/** A number or a boolean in quotes, or one of the allowed words in another case. */
function tidiedText(text: string, schema: SchemaNode): unknown {
  if (schema.type === 'number') return NUMBER.test(text) ? Number(text) : text;
  return choicesOf(schema).find((choice) => String(choice) === text.trim().toLowerCase()) ?? text;
}

function choicesOf({ type, options = [] }: SchemaNode): readonly unknown[] {
  if (type === 'boolean') return [true, false];
  return type === 'union' ? (options as SchemaNode[]).flatMap(choicesOf) : options;
}

/** `Crap-Max` as `crap_max`. */
export function plainKey(key: string): string {
  return key.toLowerCase().replace(/[- ]/g, '_');
}
