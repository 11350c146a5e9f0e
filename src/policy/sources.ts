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

interface Place {
  file: string;
  /** The project that it belongs to. */
  folder: string;
}

export type FoundSource = Source & Place;

export function findSources(change: Change, snapshot: Snapshot): FoundSource[] {
  return SOURCES.flatMap((source) => {
    const folders = source.root ? [source.root(change, snapshot) ?? ''] : foldersUpFrom(change.scope);
    const places = folders.flatMap((folder) => source.names.map((name) => ({ folder, file: pathIn(folder, name) })));
    const place =
      places.find(({ file }) => snapshot.has(file)) ?? (source.pick ? undefined : inOtherCase(snapshot, places));
    return place ? [{ ...source, ...place }] : [];
  });
}

/** On macOS and Windows, nothing tells a user that `Gatehouse.YML` is another name. */
function inOtherCase(snapshot: Snapshot, places: Place[]): Place | undefined {
  const candidates = [...snapshot.entries.keys()].filter((path) => /gatehouse\.ya?ml$/i.test(path));
  return places.flatMap(({ folder, file }) =>
    candidates.filter((path) => path.toLowerCase() === file.toLowerCase()).map((path) => ({ folder, file: path })),
  )[0];
}
