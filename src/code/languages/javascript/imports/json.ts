import stripJsonComments from 'strip-json-comments';
import { messageOf, Unreadable } from '../../../../finding.js';

export type Json = Record<string, unknown>;

/** JSON as tsc reads it, with comments and trailing commas. Throws `Unreadable`. */
export function parseJson(text: string, path: string): Json {
  try {
    return { ...JSON.parse(stripJsonComments(text, { trailingCommas: true, whitespace: false }).trim() || '{}') };
  } catch (error) {
    throw new Unreadable(path, `it is not valid JSON (${messageOf(error).replace(/ in JSON.*|, (\.\.\.)?".*/s, '')})`);
  }
}

/** A string, or the strings of a list. */
export function stringsIn(value: unknown): string[] {
  return [value].flat().filter((each) => typeof each === 'string');
}

/** What the `*` of the most specific pattern stands for, as tsconfig's `paths` and package.json's maps choose it. */
export function bestMatch<T>(entries: readonly [string, T][], name: string): [string, T, star: string] | undefined {
  let best: [string, T, string] | undefined;
  for (const [pattern, value] of entries) {
    if (pattern === name) return [pattern, value, ''];
    const star = pattern.indexOf('*');
    if (star < 0 || name.length < pattern.length - 1) continue;
    if (!name.startsWith(pattern.slice(0, star)) || !name.endsWith(pattern.slice(star + 1))) continue;
    const rank = best ? star - best[0].indexOf('*') || pattern.length - best[0].length : 1;
    if (rank > 0) best = [pattern, value, name.slice(star, name.length - (pattern.length - star - 1))];
  }
  return best;
}
