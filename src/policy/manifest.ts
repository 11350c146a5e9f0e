import type { Change } from '../change/change.js';
import { rootOf } from '../change/roots.js';
import type { Snapshot } from '../change/snapshot.js';
import { type Data, isMap } from './schema.js';
import { plainKey } from './tidy.js';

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

/** The folder whose `.engineer/manifest.yml` governs the change. */
export function manifestRoot(change: Change, snapshot: Snapshot): string | undefined {
  return rootOf(change, snapshot, { name: MANIFEST, pattern: /\.engineer\/manifest\.yml\0/g });
}

/** A key that projects write in place of one of `quality_thresholds`. */
interface Alias {
  keys: string[];
  standard: string;
  scale?: (value: number) => number;
}

const ALIASES: Alias[] = [
  { keys: ['quality_thresholds', 'unit_coverage'], standard: 'coverage_min' },
  { keys: ['quality_thresholds', 'mutation_score'], standard: 'mutation_score_min' },
  {
    keys: ['quality', 'mutation', 'threshold'],
    standard: 'mutation_score_min',
    scale: (value) => (value <= 1 ? Math.round(value * 10_000) / 100 : value),
  },
];

export function valueAt(data: unknown, keys: readonly (string | number)[]): unknown {
  return keys.reduce((value, key) => (value as Data | null | undefined)?.[key], data);
}

/** The manifest's keys that gates use, in the policy's shape. */
export function manifestSettings(manifest: Data): Data {
  // Later kits renamed this key.
  const isHardened = String(valueAt(manifest, ['mutation', 'default_per_feature'])).toLowerCase() === 'required';
  return {
    // A key in another spelling is kept, so that it is reported and not passed over.
    ...Object.fromEntries(Object.entries(manifest).filter(([key]) => SHARED_KEYS.includes(plainKey(key)))),
    quality_thresholds: withAliases(manifest),
    // A stance in words sets no level.
    autonomy: typeof manifest.autonomy === 'string' ? undefined : manifest.autonomy,
    harden: { required: valueAt(manifest, ['harden', 'required']) ?? (isHardened || undefined) },
  };
}

/** The standard key wins, then the first alias that holds a number. */
export function aliasesInUse(manifest: unknown): Alias[] {
  const usable = ALIASES.filter(
    ({ keys, standard }) =>
      typeof valueAt(manifest, keys) === 'number' &&
      (valueAt(manifest, ['quality_thresholds', standard]) ?? null) === null,
  );
  return usable.filter((alias) => alias === usable.find(({ standard }) => standard === alias.standard));
}

function withAliases(manifest: Data): unknown {
  const written = manifest.quality_thresholds ?? {};
  const aliased = aliasesInUse(manifest).map(({ keys, standard, scale = Number }) => [
    standard,
    scale(valueAt(manifest, keys) as number),
  ]);
  return isMap(written) ? { ...written, ...Object.fromEntries(aliased) } : written;
}
