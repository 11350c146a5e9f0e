import type { Change } from '../change/change.js';
import { foldersUpFrom, pathIn } from '../change/paths.js';
import type { Snapshot } from '../change/snapshot.js';
import { MANIFEST, manifestRoot, manifestSettings } from './manifest.js';
import type { Data } from './schema.js';

export const POLICY_FILE = '.github/gatehouse.yml';

/** A file that settings are read from. */
interface Source {
  names: string[];
  /** The folder that holds it, where that is not simply the nearest one above the scope. */
  root?: (change: Change, snapshot: Snapshot) => string | undefined;
  /** Picks our settings out of another tool's file. Without it, an unknown key is an error. */
  pick?: (data: Data) => Data;
}

/** Later rows win. */
const SOURCES: Source[] = [
  { names: ['.crap-analyzer.json'], pick: ({ threshold }) => ({ quality_thresholds: { crap_max: threshold } }) },
  { names: [MANIFEST], root: manifestRoot, pick: manifestSettings },
  { names: [POLICY_FILE, '.github/gatehouse.yaml'] },
];

export interface FoundSource extends Source {
  file: string;
  folder: string;
}

export function findSources(change: Change, snapshot: Snapshot): FoundSource[] {
  return SOURCES.flatMap((source) => {
    const folders = source.root ? [source.root(change, snapshot) ?? ''] : foldersUpFrom(change.scope);
    const places = folders.flatMap((folder) => source.names.map((name) => ({ folder, file: pathIn(folder, name) })));
    const place = places.find(({ file }) => snapshot.has(file));
    return place ? [{ ...source, ...place }] : [];
  });
}
