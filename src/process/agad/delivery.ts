import { isWithin } from '../../change/paths.js';
import type { Item, Project, Selection, Watch } from '../model.js';
import { exportedAt, isRecordPath, isUnder, recordsAt } from './layout.js';
import type { Exported } from './record.js';
import { replay } from './replay.js';

export function stateOf(exported: Exported | undefined): string | undefined {
  const run = exported?.record && replay(exported.record);
  return run?.breach ? undefined : run?.state;
}

/** A change delivers the records that it touches, when it touches production too. */
export async function select(project: Project, code: string[]): Promise<Selection> {
  const { change } = project;
  const paths = change.files.map(({ path }) => path);
  const candidates = (await recordsAt(project, change.head, paths)).map(async (item) => {
    const [now, before] = await Promise.all([
      exportedAt(change.head, item.file),
      exportedAt(change.base, change.basePath(item.file) ?? ''),
    ]);
    const hasWork = code.length > 0 || paths.some((path) => isUnder(project, now?.scope?.production ?? [], path));
    // A record that was accepted earlier vouches for no new code.
    return hasWork && stateOf(before) !== 'accepted' ? [{ item, isCancelled: stateOf(now) === 'cancelled' }] : [];
  });
  const touched = (await Promise.all(candidates)).flat();
  const live = touched.filter(({ isCancelled }) => !isCancelled);
  const delivered = (live.length ? live : touched).map(({ item }) => item);
  return { delivered, coversCode: delivered.length > 0 };
}

/** The delivered records share the change, so their scopes add up. One without a scope allows anything. */
export async function writable(project: Project, delivered: Item[]): Promise<Watch | undefined> {
  const scopes = await Promise.all(
    delivered.map(async ({ file }) => (await exportedAt(project.change.head, file))?.scope),
  );
  if (scopes.includes(undefined)) return undefined;
  const prefixes = scopes.flatMap((scope) =>
    scope ? [...scope.production, ...scope.tests, ...scope.documentation] : [],
  );
  return (path) => !isWithin(project.root, path) || isRecordPath(project, path) || isUnder(project, prefixes, path);
}
