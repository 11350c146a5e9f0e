import * as v from 'valibot';
import { messageOf, Unreadable } from '../finding.js';

const MAX_DEPTH = 50;

export type Key = string | number;

export interface Json {
  value: unknown;
  /** The line of the value at these keys, or of the nearest one above it that exists. */
  lineOf(...keys: Key[]): number;
}

/** Use through `derive`. Throws `Unreadable`. */
export function readJson(text: string, path: string): Json {
  const value = parse(text, path);
  const lines = linesOf(text, path);
  const lineOf = (...keys: Key[]): number =>
    keys.length ? (lines.get(keys.join('\0')) ?? lineOf(...keys.slice(0, -1))) : 1;
  return { value, lineOf };
}

/** For a file that a tool wrote. `expected` says in words what the schema asks for. Throws `Unreadable`. */
export function readJsonAs<T>(schema: v.GenericSchema<unknown, T>, text: string, path: string, expected: string): T {
  const { success, output } = v.safeParse(schema, parse(text, path));
  if (!success) throw new Unreadable(path, `it is not JSON with ${expected}`);
  return output;
}

function parse(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine's wording differs between versions of Node, and a report must not.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position ? text.slice(0, Number(position)).split('\n').length : undefined;
    throw new Unreadable(path, 'it is not valid JSON (look for a comment, a stray comma or a missing quote)', line);
  }
}

/** The text is valid JSON, so its tokens alone tell where each value starts. */
function linesOf(text: string, path: string): Map<string, number> {
  const lines = new Map<string, number>();
  const keys: Key[] = [];
  let line = 1;
  // Escapes go first: a pattern that steps over them takes stack for each.
  for (const [token, key] of text.replace(/\\./g, '_').matchAll(/"([^"]*)"(?=\s*:)|"[^"]*"|[\w.+-]+|[{}[\],\n]/g)) {
    const last = keys.length - 1;
    if (token === '\n') line++;
    else if (token === '}' || token === ']') keys.pop();
    else if (token === ',') keys[last] = typeof keys[last] === 'number' ? keys[last] + 1 : '';
    else {
      if (key !== undefined) keys[last] = key;
      const place = keys.join('\0');
      if (!lines.has(place)) lines.set(place, line);
      if (token === '{' || token === '[') keys.push(token === '[' ? 0 : '');
      if (keys.length > MAX_DEPTH) throw new Unreadable(path, `it nests deeper than ${MAX_DEPTH} levels`, line);
    }
  }
  return lines;
}
