import { folderOf, isWithin, nameOf, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import type { Item, Project } from '../model.js';
import { parsed } from '../reading.js';
import { pathFrom } from '../written-paths.js';
import { type Exported, readExported } from './record.js';

export function recordsFolder({ root }: Project): string {
  return pathIn(root, '.agad');
}

export function isRecordPath(project: Project, path: string): boolean {
  return folderOf(path) === recordsFolder(project) && /\.json$/i.test(path);
}

/** `findings` gains whatever keeps it from being replayed. */
export async function exportedAt(
  snapshot: Snapshot,
  file: string,
  findings: Draft[] = [],
): Promise<Exported | undefined> {
  const exported = await parsed(snapshot, file, readExported, findings);
  findings.push(...(exported?.findings ?? []));
  return exported;
}

/** The records among the paths. An unreadable file is one. */
export async function recordsAt(project: Project, snapshot: Snapshot, paths: readonly string[]): Promise<Item[]> {
  const files = [...new Set(paths)].filter((path) => isRecordPath(project, path)).sort();
  const items = files.map(async (file): Promise<Item[]> => {
    const findings: Draft[] = [];
    const exported = await exportedAt(snapshot, file, findings);
    return exported || findings.length
      ? [{ id: exported?.record?.change_id ?? nameOf(file).slice(0, -'.json'.length), file }]
      : [];
  });
  return (await Promise.all(items)).flat();
}

/** A scope's paths are prefixes, not globs. */
export function isUnder({ root }: Project, prefixes: string[], path: string): boolean {
  return prefixes.some((prefix) => isWithin(pathFrom(root, prefix), path));
}
