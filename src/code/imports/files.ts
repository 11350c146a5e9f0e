import type { Snapshot } from '../../change/snapshot.js';

/** The snapshot's paths that match, less those of other people's code. */
export function filesLike(snapshot: Snapshot, pattern: RegExp): string[] {
  return snapshot.paths.filter((path) => pattern.test(path) && !INSTALLED.test(path));
}

const INSTALLED = /(^|\/)(node_modules|site-packages|\.?venv)\/|^vendor\//;

/** Samples and templates, whose names may be those of the project's own code or of a library. */
export const SAMPLE = /(^|\/)((__)?fixtures?(__)?|testdata|templates?)\//;
