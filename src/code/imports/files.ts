import type { Snapshot } from '../../change/snapshot.js';
import { Unreadable } from '../../finding.js';

/** The snapshot's paths that match, less those of other people's code. */
export function filesLike(snapshot: Snapshot, pattern: RegExp): string[] {
  return snapshot.paths.filter((path) => pattern.test(path) && !INSTALLED.test(path));
}

const INSTALLED = /(^|\/)(node_modules|site-packages|\.?venv)\/|^vendor\//;

/** Samples and templates, whose names may be those of the project's own code or of a library. */
export const SAMPLE = /(^|\/)((__)?fixtures?(__)?|testdata|templates?)\//;

/** What `read` makes of a file that only helps to resolve others. If it is broken, they end as unresolved. */
export function deriveOr<T>(
  snapshot: Snapshot,
  path: string,
  read: (text: string, path: string) => T | Promise<T>,
  fallback: T,
): Promise<T> {
  return unlessUnreadable(snapshot.derive(path, read), fallback);
}

export function unlessUnreadable<T>(result: Promise<T>, fallback: T): Promise<T> {
  return result.catch((error: unknown) => {
    if (error instanceof Unreadable) return fallback;
    throw error;
  });
}

export function textOr(snapshot: Snapshot, path: string): Promise<string> {
  return unlessUnreadable(snapshot.read(path), '');
}
