import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import picomatch from 'picomatch/posix.js';
import type { Change } from '../change/change.js';
import { leadsOut, pathFrom } from '../change/disk-path.js';
import { folderOf, foldersUpFrom, nameOf, pathIn } from '../change/paths.js';
import { ECOSYSTEMS } from './ecosystems.js';

/** Where producers write by default or by custom, below a project's folder. */
const REPORT_FOLDER =
  /^(\.?coverage([-_.]?(reports?|results?))?|cover|reports?|TestResults|test-results|build(\/(reports(\/(jacoco|kover|coverage))?|logs|coverage))?|target(\/(site(\/(jacoco[^/]*|kover|cobertura|clover))?|coverage|llvm-cov|tarpaulin))?)$/;
/** Only the folders named above are entered in these. */
const BUILD_FOLDER = /^(build(\/reports)?|target(\/site)?)$/;
/** These hold many files, and no report that we read. */
const SKIPPED_FOLDER = /^(lcov-report|html\w*|assets|\.?tmp|node_modules)$/;
const MAX_DEPTH = 5;

const REPORT_NAME =
  /^(.*\.)?(lcov|lcov\.info|coverprofile)$|^(lcov.*|coverage.*|cov)\.info$|^(coverage.*|cover|c|profile)\.(out|cov)$|^coverage\.(txt|json)$|^coverage-final\.json$|^\.resultset\.json$|(cobertura|clover|jacoco|coverage).*\.xml$/i;
const JVM_REPORT = /(^|\/)(jacoco[^/]*|kover|reports\/coverage)\/.*\.xml$/;
const SAMPLE = /(^|\/)(_*fixtures?_*|testdata|samples?|examples?)\//;

/** Files with the name and place of a report, relative to the repository. Git may well ignore them. */
export function discoverReports(change: Change, sources: readonly string[]): string[] {
  const near = [change.scope, ...sources.map(folderOf)].flatMap(foldersUpFrom);
  const folders = new Set([...near, ...projectFolders(change)]);
  const found = [...folders].flatMap((folder) => reportsIn(change.root, folder, '', 0));
  return [...new Set(found)].filter((path) => !(change.head.has(path) && SAMPLE.test(path))).sort();
}

function projectFolders({ head, scope }: Change): string[] {
  const marker = new RegExp(ECOSYSTEMS.map((ecosystem) => ecosystem.marker.source).join('|'));
  return head
    .under(scope)
    .filter((path) => marker.test(nameOf(path)))
    .map(folderOf);
}

/** `depth` counts from the last folder that `REPORT_FOLDER` names. */
function reportsIn(root: string, project: string, below: string, depth: number): string[] {
  const entersAny = below !== '' && !BUILD_FOLDER.test(below) && depth < MAX_DEPTH;
  return entriesOf(join(root, project, below)).flatMap((entry) => {
    const path = pathIn(below, entry.name);
    if (!entry.isDirectory())
      return REPORT_NAME.test(entry.name) || JVM_REPORT.test(path) ? [pathIn(project, path)] : [];
    if (REPORT_FOLDER.test(path)) return reportsIn(root, project, path, 0);
    return entersAny && !SKIPPED_FOLDER.test(entry.name) ? reportsIn(root, project, path, depth + 1) : [];
  });
}

/** The reports that `--coverage` names: a file, a glob, or a folder to look in. */
export function matchReports({ root, scope }: Change, pattern: string): string[] {
  // A real name may hold the brackets of a glob.
  const isName = existsSync(resolve(root, scope, pattern));
  const { base, glob } = isName ? { base: pattern, glob: '' } : picomatch.scan(pattern.replaceAll('\\', '/'));
  const start = resolve(root, scope, base);
  const pathOf = (below: string): string => {
    const path = pathFrom(root, join(start, below));
    return leadsOut(path) ? join(start, below).replaceAll(sep, '/') : path;
  };
  const files = filesBelow(start, '', glob === '' || glob.includes('**') ? Infinity : glob.split('/').length);
  const wanted = glob && picomatch.makeRe(glob, { dot: true });
  if (wanted) return files.filter((path) => wanted.test(path)).map(pathOf);
  const reports = files.filter((path) => REPORT_NAME.test(nameOf(path)));
  return files.length ? reports.map(pathOf) : [pathOf('')];
}

function filesBelow(start: string, below: string, depth: number): string[] {
  return entriesOf(join(start, below)).flatMap((entry) => {
    const path = pathIn(below, entry.name);
    if (!entry.isDirectory()) return [path];
    return depth > 1 && entry.name !== 'node_modules' && entry.name !== '.git'
      ? filesBelow(start, path, depth - 1)
      : [];
  });
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // A sparse checkout lacks folders that the commit has.
    return [];
  }
}
