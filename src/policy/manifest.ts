import type { Change } from '../change/change.js';
import { foldersUpFrom, isWithin, pathIn } from '../change/paths.js';
import type { Snapshot } from '../change/snapshot.js';
import { CannotCheck } from '../finding.js';
import type { Data } from './schema.js';

export const MANIFEST = '.engineer/manifest.yml';

const SHARED_KEYS = [
  'architecture',
  'quality_thresholds',
  'duplication',
  'mutation',
  'autonomy',
  'verification',
  'git',
  'introversion',
];

/** A sample project kept for tests or docs has no say over the repository. */
const SAMPLE = /(^|\/)(node_modules|vendor|tests?|__tests__|testdata|fixtures?|examples?|samples?|templates?)\//;

/** The folder whose `.engineer/manifest.yml` governs the change: the nearest one above the scope, else one below it. */
export function manifestRoot(change: Change, snapshot: Snapshot): string | undefined {
  const above = foldersUpFrom(change.scope).find((folder) => snapshot.has(pathIn(folder, MANIFEST)));
  if (above !== undefined) return above;
  const below = snapshot
    .under(change.scope)
    .filter((path) => path.endsWith(`/${MANIFEST}`) && !SAMPLE.test(path))
    .map((path) => path.slice(0, -MANIFEST.length - 1));
  const touched = below.filter((folder) => change.all || change.files.some(({ path }) => isWithin(folder, path)));
  if (touched.length > 1) {
    throw new CannotCheck(
      `${touched.join(' and ')} each have their own ${MANIFEST}. Judge each folder by itself, with -C or working-directory.`,
    );
  }
  return touched[0] ?? below[0];
}

/** The manifest's keys that gates use, in the policy's shape. */
export function manifestSettings(manifest: Data): Data {
  return Object.fromEntries(SHARED_KEYS.map((key) => [key, manifest[key]]));
}
