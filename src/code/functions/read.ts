import type { Snapshot } from '../../change/snapshot.js';
import { Unreadable } from '../../finding.js';
import { type Language, type LanguageId, languageOf } from '../languages.js';
import type { Outline, SourceFunction } from './outline.js';

type Reader = () => Promise<{ readOutline: (snapshot: Snapshot, path: string) => Promise<Outline> }>;

const READERS: Partial<Record<LanguageId, Reader>> = {
  javascript: () => import('../languages/javascript/functions.js'),
};

/** For a file that `languageOf` knows. Throws `Unreadable` when it does not parse. */
export function outlineOf(snapshot: Snapshot, path: string): Promise<Outline> {
  return snapshot.store.once(outlineOf, `${snapshot.entries.get(path)?.id} ${path}`, async () => {
    const { id } = languageOf(path) as Language;
    const [{ readOutline }] = await Promise.all([(READERS[id] as Reader)(), snapshot.read(path)]);
    return readOutline(snapshot, path).catch((error) => {
      throw error instanceof RangeError ? new Unreadable(path, 'its code is nested too deeply to be read') : error;
    });
  });
}

export async function functionsOf(snapshot: Snapshot, path: string): Promise<SourceFunction[]> {
  return (await outlineOf(snapshot, path)).functions;
}
