import { folderOf, foldersUpFrom, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Project } from '../../coverage/project.js';
import type { TestedProject } from './detect.js';

export type Step = Record<string, unknown>;

/** Finds the nearest file of one of these names, at or above the project. */
type Find = (...names: string[]) => string | undefined;

/** A path as text, where a workflow would evaluate part of it. */
export function literal(path: string): string {
  return path.replace(/\$\{\{/g, "$& '$&' }}");
}

const pinned = (uses: string, input: string, file: string | undefined): Step[] =>
  file ? [{ uses, with: { [input]: literal(file) } }] : [];
const java = (): Step[] => [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', 'java-version': 21 } }];

/** The runner's own version serves unless the project pins one, so most workflows need no other action. */
const RUNTIMES: Partial<Record<Project['ecosystem'], (find: Find) => Step[]>> = {
  node: (find) => pinned('actions/setup-node@v6', 'node-version-file', find('.nvmrc', '.node-version')),
  python: (find) => pinned('actions/setup-python@v6', 'python-version-file', find('.python-version')),
  go: (find) => pinned('actions/setup-go@v6', 'go-version-file', find('go.mod')),
  dotnet: (find) => pinned('actions/setup-dotnet@v5', 'global-json-file', find('global.json')),
  ruby: (find) => {
    const file = find('.ruby-version');
    const place = { 'working-directory': literal(folderOf(file ?? '')) || undefined };
    return [{ uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': file ? 'default' : 'ruby', ...place } }];
  },
  maven: java,
  gradle: java,
};

/** The package managers that a runner lacks. */
const MANAGERS: Record<string, string> = {
  pnpm: 'corepack enable',
  yarn: 'corepack enable',
  bun: 'npm install --global bun',
  uv: 'pipx install uv',
  poetry: 'pipx install poetry',
  pipenv: 'pipx install pipenv',
};

/** The steps that end with each project's coverage report. A workspace is installed once. */
export function coverageSteps(head: Snapshot, projects: TestedProject[]): Step[] {
  return projects.flatMap((project, at) => {
    const { workspace, folder, addition, coverage } = project;
    const isInstalled = workspace !== undefined && workspace === projects[at - 1]?.workspace;
    return [...(isInstalled ? [] : installSteps(head, workspace ?? project)), ...runIn(folder, [addition, coverage])];
  });
}

function installSteps(head: Snapshot, { ecosystem, folder, packageManager, install }: Project): Step[] {
  const find: Find = (...names) =>
    foldersUpFrom(folder)
      .flatMap((each) => names.map((name) => pathIn(each, name)))
      .find((path) => head.has(path));
  return [...(RUNTIMES[ecosystem]?.(find) ?? []), ...runIn(folder, [MANAGERS[packageManager], install])];
}

function runIn(folder: string, commands: (string | undefined)[]): Step[] {
  return commands.filter(Boolean).map((run) => ({ run, 'working-directory': literal(folder) || undefined }));
}
