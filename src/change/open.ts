import { CannotCheck } from '../finding.js';
import { Change } from './change.js';
import { type ChangedFile, diffFiles } from './diff.js';
import { git, resolveCommit } from './git.js';
import { foldersUpFrom, pathIn } from './paths.js';
import type { Platform } from './platform.js';
import { type Base, findBase, findRepository, type Repository } from './repository.js';
import { Snapshot, snapshotAt } from './snapshot.js';
import { Store } from './store.js';
import { diffWorkingTree, listWorkingTree } from './working-tree.js';

export interface ChangeRequest {
  directory: string;
  base?: string;
  all?: boolean;
  /** `--policy head`. */
  trustHead?: boolean;
  platform?: Platform;
}

const MAX_CHANGED_FILES = 100_000;

/** A folder that holds one of these is a project of its own. */
const PROJECT_FILES = [
  '.github/gatehouse.yml',
  '.engineer/manifest.yml',
  '.atdd-pipeline.json',
  'package.json',
  'pyproject.toml',
  'setup.py',
  'go.mod',
  'Cargo.toml',
  'pom.xml',
  'build.gradle',
  'build.gradle.kts',
  'Gemfile',
  'composer.json',
];

/** The caller closes the change. */
export async function openChange(request: ChangeRequest): Promise<Change> {
  const { all = false, trustHead = false, platform = {} } = request;
  const repository = await findRepository(request.directory);
  const { root } = repository;
  repository.defaultBranch = platform.defaultBranch ?? repository.defaultBranch;
  const [base, workingTree] = await Promise.all([
    chooseBase(repository, request),
    platform.head ? undefined : listWorkingTree(root),
  ]);

  // The head is a listed commit plus a diff, so the two snapshots share every unchanged entry.
  const anchor = base?.commit ?? platform.head ?? (await resolveCommit(root, 'HEAD')) ?? (await emptyTree(root));
  const store = new Store(root);
  const [listed, diff] = await Promise.all([
    snapshotAt(store, anchor),
    workingTree ? diffWorkingTree(repository, anchor, workingTree) : diffFiles(root, [anchor, platform.head as string]),
  ]);
  if (diff.length > MAX_CHANGED_FILES) {
    throw new CannotCheck(
      `The change has ${diff.length} files, more than the limit of ${MAX_CHANGED_FILES}. ` +
        'Split it, or have git ignore what is installed or built.',
    );
  }
  const head = apply(listed, diff);
  return new Change({
    base: base ? listed : new Snapshot(store, new Map()),
    head,
    baseCommit: base?.commit,
    diff: base ? diff : [],
    scope: projectOf(repository.folder, head),
    all,
    trustHead,
    platform: {
      ...platform,
      branch: platform.branch ?? repository.branch,
      target: platform.target ?? base?.target,
      defaultBranch: repository.defaultBranch,
    },
  });
}

async function chooseBase(repository: Repository, { base, all, platform }: ChangeRequest): Promise<Base | undefined> {
  if (platform?.base) return { commit: platform.base };
  return all && base === undefined ? undefined : findBase(repository, base, platform?.head);
}

/** Stands in for HEAD before the first commit. */
async function emptyTree(root: string): Promise<string> {
  return (await git(root, ['hash-object', '-t', 'tree', '--stdin'])).trim();
}

function apply(snapshot: Snapshot, diff: ChangedFile[]): Snapshot {
  const entries = new Map(snapshot.entries);
  for (const { basePath } of diff) if (basePath !== undefined) entries.delete(basePath);
  for (const { path, after } of diff) if (after) entries.set(path, after);
  return new Snapshot(snapshot.store, entries);
}

/** Started in `src/`, we judge the project around it, not `src/` alone. */
function projectOf(folder: string, head: Snapshot): string {
  return foldersUpFrom(folder).find((each) => PROJECT_FILES.some((name) => head.has(pathIn(each, name)))) ?? '';
}
