import type { Change } from '../../change/change.js';
import type { Snapshot } from '../../change/snapshot.js';
import { groupBy } from '../../collections.js';
import type { Language } from '../language.js';
import { languageOf } from '../languages.js';
import { conventionalRole } from '../roles/paths.js';
import { collect } from './collect.js';
import type { Dialect, DroppedFile } from './dialect.js';
import type { Kind } from './term.js';
import type { Test } from './test.js';
import { TestFile } from './test-file.js';

/** What these hold is a test's input, even where it looks like a test. */
const SAMPLES = /(^|\/)(_*fixtures?_*|testdata|test[_-]data|__snapshots__|__testfixtures__)\/|(^|\/)conftest\.py$/i;

/** Such a name is as often a word of the domain, so the file counts as production code. */
const SPEC = /(^|[/._-])spec(s\/|\.)|Spec\.\w+$/;

export function mayHoldTests(path: string): boolean {
  const language = languageOf(path);
  if (!language || SAMPLES.test(path)) return false;
  const role = conventionalRole(path);
  // Go compiles no other file as a test.
  if (language.id === 'go') return role === 'test' && language.testFile.test(path);
  return role === 'test' || (role === 'production' && (language.hasInlineTests === true || SPEC.test(path)));
}

/**
 * The tests of a file, in order; none where it is absent or no place for tests.
 * Throws `Unreadable` for a JavaScript or TypeScript file that does not parse.
 */
export async function testsOf(snapshot: Snapshot, path: string): Promise<Test[]> {
  if (!snapshot.has(path) || !mayHoldTests(path)) return [];
  const [{ hint }, text] = await Promise.all([dialectOf(path), snapshot.read(path)]);
  return hint.test(text) ? (await testFileOf(snapshot, path)).tests : [];
}

/** Any file in a language that we parse, with its helpers. */
export function testFileOf(snapshot: Snapshot, path: string): Promise<TestFile> {
  return snapshot.once(testFileOf, path, async () => {
    const dialect = await dialectOf(path);
    const kinds = new Map(
      Object.entries(dialect.kinds).flatMap(([kind, types]) => types.split(' ').map((type) => [type, kind as Kind])),
    );
    const file = new TestFile(path, await dialect.readSyntax(snapshot, path, kinds), dialect);
    file.walk(() => collect(file));
    return file;
  });
}

/** The test files that the change leaves in place and takes out of the build. */
export async function droppedFiles(change: Change): Promise<DroppedFile[]> {
  const edited = change.files
    .filter(({ path, before, after }) => before && after && mayHoldTests(path))
    .map(({ path }) => path);
  const dropped = [...groupBy(edited, languageOf).values()].map(
    async (paths) => (await dialectOf(paths[0] as string)).droppedFiles?.(change, paths) ?? [],
  );
  return (await Promise.all(dropped)).flat();
}

async function dialectOf(path: string): Promise<Dialect> {
  return (await (languageOf(path) as Language).loadTests()).dialect;
}
