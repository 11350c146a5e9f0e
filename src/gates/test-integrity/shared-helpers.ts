import type { Snapshot } from '../../change/snapshot.js';
import type { Family } from '../../code/language.js';
import { FAMILIES, familyOf } from '../../code/languages.js';
import { conventionalRole } from '../../code/roles.js';
import type { Body } from '../../code/testing/body.js';
import { testFileOf } from '../../code/testing/discover.js';
import { textOrEmpty, unlessUnreadable } from '../../code/unreadable.js';
import { addTo } from '../../collections.js';

const SUPPORT = /(?<![a-z])test|Test|assert|(?<![a-z])spec\b/;
const DEFINITION =
  /\b(?:def|func|fn|fun|function\*?|void|Task|const|macro_rules!)\s+(?:\([^()\n]{0,80}\) |<[^\n]{0,80}?> )?(?:\w+\.)?(\w+)|^[ \t]*(?:public|protected|internal|static|async)\b[^(=\n]{0,200}[ \t](\w+)[(<]|^[ \t]+(\w+)\([^()\n]{0,200}\)[^{;\n]{0,80}\{$/gm;
const MAX_HOPS = 4;

/** Whether a name that a file uses is a helper in another file that asserts. Imports are not followed. */
export async function assertsElsewhere(snapshot: Snapshot, file: string, used: string[]): Promise<boolean> {
  const family = familyOf(file) as Family;
  const index = await snapshot.store.once(snapshot, `helpers ${FAMILIES.indexOf(family)}`, () =>
    definitions(snapshot, family),
  );
  const seen = new Set<string>();
  let names = used;
  for (let hop = 0; hop < MAX_HOPS && names.length > 0; hop++) {
    for (const name of names) seen.add(name);
    const reads = names.flatMap((name) =>
      (index.get(name) ?? []).filter((path) => path !== file).map((path) => helperIn(snapshot, path, name)),
    );
    const bodies = (await Promise.all(reads)).flat();
    if (bodies.some(({ assertions }) => assertions.some(({ constant }) => !constant))) return true;
    names = [...new Set(bodies.flatMap(({ calls }) => [...calls]))].filter((name) => !seen.has(name));
  }
  return false;
}

/** The files in which each name seems to be defined. Only those are parsed. */
async function definitions(snapshot: Snapshot, family: Family): Promise<Map<string, string[]>> {
  const paths = snapshot.paths.filter((path) => {
    const role = familyOf(path) === family && conventionalRole(path);
    // No script imports a test file.
    if (/\.(test|spec)\.[cm]?[jt]sx?$/.test(path)) return false;
    return role === 'test' || (role === 'production' && SUPPORT.test(path));
  });
  const texts = await Promise.all(paths.map((path) => textOrEmpty(snapshot, path)));
  const index = new Map<string, string[]>();
  for (const [at, path] of paths.entries()) {
    const names = [...(texts[at] as string).matchAll(DEFINITION)].map(([, a, b, c]) => (a ?? b ?? c) as string);
    for (const name of new Set(names)) addTo(index, name, path);
  }
  return index;
}

async function helperIn(snapshot: Snapshot, path: string, name: string): Promise<Body[]> {
  const read = async (): Promise<Body | undefined> => (await testFileOf(snapshot, path)).helper(name);
  const body = await unlessUnreadable(read(), undefined);
  return body ? [body] : [];
}
