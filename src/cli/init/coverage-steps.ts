import { folderOf } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Ecosystem } from '../../coverage/ecosystems.js';
import { type Project, pathsAbove } from '../../coverage/project.js';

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
const RUNTIMES: Partial<Record<Ecosystem['id'], (find: Find) => Step[]>> = {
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

/** The steps that end with each project's coverage report. A workspace is installed and built once. */
export function coverageSteps(head: Snapshot, projects: Project[]): Step[] {
  return projects.flatMap((project, index) => {
    const { workspace, folder, addition, coverage } = project;
    const tests = runIn(folder, [addition, coverage]);
    if (!workspace) return [...installSteps(head, project), ...tests];
    if (workspace === projects[index - 1]?.workspace) return tests;
    return [...installSteps(head, workspace), ...runIn(workspace.folder, [workspace.build]), ...tests];
  });
}

function installSteps(head: Snapshot, { ecosystem, folder, bootstrap, install }: Project): Step[] {
  const find: Find = (...names) => pathsAbove(head, folder, ...names)[0];
  return [...(RUNTIMES[ecosystem.id]?.(find) ?? []), ...runIn(folder, [bootstrap, install])];
}

function runIn(folder: string, commands: (string | undefined)[]): Step[] {
  return commands.filter(Boolean).map((run) => ({ run, 'working-directory': literal(folder) || undefined }));
}
