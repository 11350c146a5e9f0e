import type { Snapshot } from '../../change/snapshot.js';
import type { Language } from '../language.js';
import { languageOf } from '../languages.js';
import { asUnreadableIfTooDeep } from '../unreadable.js';
import type { Outline, SourceFunction } from './outline.js';

/** For a file that `languageOf` knows. Bad syntax is `Unreadable` in JavaScript, and in `faults` elsewhere. */
export function outlineOf(snapshot: Snapshot, path: string): Promise<Outline> {
  return snapshot.once(outlineOf, path, async () => {
    const { id, loadFunctions } = languageOf(path) as Language;
    const [{ readOutline }] = await Promise.all([
      snapshot.store.once(loadFunctions, id, loadFunctions),
      snapshot.read(path),
    ]);
    return readOutline(snapshot, path).catch((error) => {
      throw asUnreadableIfTooDeep(error, path);
    });
  });
}

export async function functionsOf(snapshot: Snapshot, path: string): Promise<SourceFunction[]> {
  return (await outlineOf(snapshot, path)).functions;
}
