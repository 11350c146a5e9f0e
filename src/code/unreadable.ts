import type { Snapshot } from '../change/snapshot.js';
import { CannotCheck, MEGABYTE, Unreadable } from '../finding.js';

/** The file is at fault itself, and is past no limit of ours. */
export class BadSyntax extends Unreadable {}

/** For a caller that reports the file and goes on with the others. */
export function orUnreadable<T>(result: Promise<T>): Promise<T | Unreadable> {
  return result.catch((error: unknown) => {
    if (error instanceof Unreadable) return error;
    throw error;
  });
}

/** For a file that only helps to judge others. The gate that needs the file itself reports it. */
export function unlessUnreadable<T>(result: Promise<T>, fallback: T): Promise<T> {
  return result.catch((error: unknown) => {
    if (error instanceof Unreadable) return fallback;
    throw error;
  });
}

/** Empty for a file that is absent or is no text. */
export async function textOrEmpty(snapshot: Snapshot, path: string | undefined): Promise<string> {
  return path !== undefined && snapshot.has(path) ? unlessUnreadable(snapshot.read(path), '') : '';
}

/** `snapshot.derive`, with a fallback for a file that is absent or broken. */
export function deriveOr<T>(
  snapshot: Snapshot,
  path: string,
  read: (text: string, path: string) => T | Promise<T>,
  fallback: T,
): Promise<T> {
  return unlessUnreadable(snapshot.derive(path, read), fallback);
}

/** A syntax tree takes some fifty times the memory of its text. TypeScript's own checker.ts has 3 MB. */
const MAX_PARSED_CHARACTERS = 5 * MEGABYTE;
/** Up to 192 MB of the heap's limit is for short-lived objects alone. */
const SPARE_HEAP = 256 * MEGABYTE;

let parsedCharacters = 0;

export function refuseIfTooLargeToParse(text: string, path: string): void {
  if (text.length > MAX_PARSED_CHARACTERS) {
    throw new Unreadable(path, `it is larger than the limit of ${MAX_PARSED_CHARACTERS / MEGABYTE} MB for parsing`);
  }
  parsedCharacters += text.length;
  // Most runs stay below this, and so do not load `node:v8`.
  if (parsedCharacters > MEGABYTE / 2) refuseIfHeapIsFull();
}

/** Better to refuse than to have Node abort with no report. The size of a tree cannot be told from its text. */
function refuseIfHeapIsFull(): void {
  const { used_heap_size, heap_size_limit } = process.getBuiltinModule('node:v8').getHeapStatistics();
  const spare = Math.min(Math.max(heap_size_limit / 4, SPARE_HEAP), 0.6 * heap_size_limit);
  if (heap_size_limit - used_heap_size > spare) return;
  throw new CannotCheck(
    `The syntax trees of the files nearly fill Node's heap of ${Math.floor(heap_size_limit / MEGABYTE)} MB. ` +
      'Judge one project at a time with -C, or raise --max-old-space-size in NODE_OPTIONS.',
  );
}

/** What a recursive walk over a file's syntax throws, with an overflow of the stack put in words. */
export function asUnreadableIfTooDeep(error: unknown, path: string): unknown {
  return error instanceof RangeError ? new Unreadable(path, 'its code is nested too deeply to be read') : error;
}
