import { pathIn } from '../../../../change/paths.js';
import type { Snapshot } from '../../../../change/snapshot.js';
import type { Project } from './tsconfig.js';

const ENDINGS = '.ts .tsx .js .jsx .mjs .cjs .mts .cts .d.ts .json .vue .svelte'.split(' ');
/** React Native picks among these. */
const PLATFORMS = ['.native', '.ios', '.android', '.web'];
const SOURCES: Record<string, string[]> = {
  '.js': ['.ts', '.tsx', '.js', '.jsx', '.d.ts'],
  '.jsx': ['.tsx', '.jsx'],
  '.mjs': ['.mts', '.mjs', '.d.mts'],
  '.cjs': ['.cts', '.cjs', '.d.cts'],
};
const BUILT_ENDING = /(\.(esm?|cjs|umd|min|browser|node))*(\.d)?\.[cm]?[jt]sx?$/;
const OUTPUT_FOLDER = /^(dist|build|lib|out|esm?|cjs|commonjs|mjs|types|dts|typings|dev|prod|src)([-_.][\w.-]+)?\//;

/** The file that a path stands for, by the endings and index files that tsc and bundlers try. */
export function fileAt(snapshot: Snapshot, path: string, isFolder = false): string | undefined {
  const among = (stem: string, endings: string[]): string | undefined => {
    const ending = endings.find((each) => snapshot.has(stem + each));
    return ending === undefined ? undefined : stem + ending;
  };
  const index = pathIn(path, 'index');
  if (isFolder) return among(index, ENDINGS);
  const dot = path.lastIndexOf('.');
  return (
    among(path.slice(0, dot), SOURCES[path.slice(dot)] ?? []) ??
    // A submodule is listed like a file, and is none.
    (path.includes('.', path.lastIndexOf('/')) && snapshot.has(path) ? path : undefined) ??
    among(path, ENDINGS) ??
    among(index, ENDINGS) ??
    PLATFORMS.map((each) => among(path + each, ENDINGS) ?? among(index + each, ENDINGS)).find(Boolean) ??
    among(path, [''])
  );
}

/** The source of a file that a package's build would write: by its tsconfig, else by the usual folder names. */
export function sourceOf(snapshot: Snapshot, built: string, home: string, project?: Project): string | undefined {
  const stem = built.replace(BUILT_ENDING, '');
  const roots = [project?.rootDir ?? [], pathIn(home, 'src'), pathIn(home, 'source'), pathIn(home, 'lib'), home].flat();
  const rests: string[] = [];
  if (project?.outDir && stem.startsWith(`${project.outDir}/`)) rests.push(stem.slice(project.outDir.length + 1));
  const inHome = home ? stem.slice(home.length + 1) : stem;
  // `dist/src/a` may be output. `src/lib/a` is a source that is missing.
  for (let rest = inHome; OUTPUT_FOLDER.test(rest) && !inHome.startsWith('src/'); ) {
    rest = rest.replace(OUTPUT_FOLDER, '');
    rests.push(rest);
  }
  return rests.flatMap((rest) => roots.map((root) => fileAt(snapshot, pathIn(root, rest)))).find(Boolean);
}
