import { folderOf, isWithin, nameOf, pathIn } from '../change/paths.js';
import type { Snapshot } from '../change/snapshot.js';
import { conventionalRole } from '../code/roles.js';
import type { Section } from './section.js';

/** The files that a Go import path names, through the `module` line of each `go.mod`. */
export async function goFiles(head: Snapshot, name: string, manifests: string[], homes: string[]): Promise<string[]> {
  const modules = await Promise.all(manifests.map((manifest) => head.derive(manifest, moduleOf)));
  const files = manifests.flatMap((manifest, index) => {
    const prefix = `${modules[index]}/`;
    return name.startsWith(prefix) ? [pathIn(folderOf(manifest), name.slice(prefix.length))] : [];
  });
  return nearest([...new Set(files.filter((file) => head.has(file)))], homes);
}

function moduleOf(text: string): string | undefined {
  return /^[ \t]*module[ \t]+["`]?([^\s"`]+)/m.exec(text)?.[1];
}

/** Those of `namesakes` that declare the section's package. Kotlin's folders need not follow it. */
export async function jvmFiles(
  head: Snapshot,
  section: Section,
  namesakes: string[],
  homes: string[],
): Promise<string[]> {
  const sources = namesakes.filter((file) => conventionalRole(file) !== 'test');
  const packages = await Promise.all(sources.map((file) => head.derive(file, packageOf)));
  const files = sources.filter((file, index) => pathIn(packages[index] as string, nameOf(file)) === section.name);
  const inModule = files.filter((file) => `/${file}`.includes(`/${section.module}/src/`));
  return nearest(inModule.length ? inModule : files, homes);
}

function packageOf(text: string): string {
  const code = text.replace(/\/\*[\s\S]*?(\*\/|$)|\/\/.*/g, '');
  return (/^[ \t]*package\s+([^\s;]+)/m.exec(code)?.[1] ?? '').replaceAll('`', '').replaceAll('.', '/');
}

/** Those that share the deepest folder with the report. */
function nearest(files: string[], homes: string[]): string[] {
  const home = homes.find((folder) => files.some((file) => isWithin(folder, file))) ?? '';
  return files.filter((file) => isWithin(home, file));
}
