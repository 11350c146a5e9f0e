import type { Snapshot } from '../../change/snapshot.js';
import { Unreadable } from '../../finding.js';
import { type Language, type LanguageId, languageOf } from '../languages.js';
import type { Grammar } from './grammar.js';
import type { Outline, SourceFunction } from './outline.js';

type Reader = (snapshot: Snapshot, path: string) => Promise<Outline>;

const READERS: Record<LanguageId, () => Promise<Reader>> = {
  javascript: async () => (await import('../languages/javascript/functions.js')).scriptOutline,
  python: () => readerFor(import('../languages/python/functions.js')),
  go: () => readerFor(import('../languages/go/functions.js')),
  java: () => readerFor(import('../languages/java/functions.js')),
  kotlin: () => readerFor(import('../languages/kotlin/functions.js')),
  csharp: () => readerFor(import('../languages/csharp/functions.js')),
  rust: () => readerFor(import('../languages/rust/functions.js')),
  ruby: () => readerFor(import('../languages/ruby/functions.js')),
  php: () => readerFor(import('../languages/php/functions.js')),
};

async function readerFor(language: Promise<{ grammar: Grammar }>): Promise<Reader> {
  const [{ treeOutline }, { grammar }] = await Promise.all([import('./tree-outline.js'), language]);
  return (snapshot, path) => treeOutline(snapshot, path, grammar);
}

/** For a file that `languageOf` knows. Bad syntax is `Unreadable` in JavaScript, and in `faults` elsewhere. */
export function outlineOf(snapshot: Snapshot, path: string): Promise<Outline> {
  return snapshot.store.once(outlineOf, `${snapshot.entries.get(path)?.id} ${path}`, async () => {
    const { id } = languageOf(path) as Language;
    const [read] = await Promise.all([snapshot.store.once(READERS, id, READERS[id]), snapshot.read(path)]);
    return read(snapshot, path).catch((error) => {
      throw error instanceof RangeError ? new Unreadable(path, 'its code is nested too deeply to be read') : error;
    });
  });
}

export async function functionsOf(snapshot: Snapshot, path: string): Promise<SourceFunction[]> {
  return (await outlineOf(snapshot, path)).functions;
}
