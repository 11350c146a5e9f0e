import { Malformed } from '../section.js';

export type JsonMap = Record<string, unknown>;

export function parseJson(chunks: Iterable<string>): JsonMap {
  try {
    return mapOf(JSON.parse([...chunks].join('')));
  } catch (error) {
    throw error instanceof SyntaxError ? new Malformed('it is cut off, or is not valid JSON') : error;
  }
}

export function mapOf(value: unknown): JsonMap {
  if (typeof value !== 'object' || value === null) throw new Malformed('it lacks a part that its format requires');
  return value as JsonMap;
}

export function listOf(value: unknown): unknown[] {
  return Object.values(mapOf(value));
}
