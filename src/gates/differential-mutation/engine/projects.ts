import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { foldersUpFrom, isWithin, pathIn } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { type Json, parseJson } from '../../../code/languages/javascript/imports/json.js';
import type { GateContext } from '../../../gate.js';
import { PNP_MAP } from '../../../scratch/plug-n-play.js';
import { type Package, packagesOf, usedBy } from '../source/packages.js';
import { hasWorker, RUNNERS, type Runner } from './runners.js';
import { type Invocation, readTestScript } from './test-script.js';

/** A folder whose tests run together. */
export interface Project extends Invocation {
  folder: string;
  /** The folders of the workspace packages that it uses. */
  uses: string[];
}

const CONFIG_EXTENSIONS = ['js', 'ts', 'mjs', 'mts', 'cjs', 'cts', 'json'];
const TSC = /^(?:npx )?tsc(?: (?:-p|--project) (\S+))?$/;

/** Innermost first. A command in the policy makes the folder that is judged the only project. */
export function findProjects({ change, policy }: GateContext, snapshot: Snapshot): Promise<Project[]> {
  return snapshot.store.once(findProjects, snapshot, () =>
    readProjects(snapshot, change.scope, policy.mutation.command),
  );
}

async function readProjects(snapshot: Snapshot, scope: string, command: string | undefined): Promise<Project[]> {
  if (command) return [{ folder: scope, uses: [], runner: 'command', command, builds: [], args: [], env: {} }];
  const packages = await packagesOf(snapshot);
  const projects = packages.flatMap((each) => {
    const invocations = invocationsOf(snapshot, each);
    const uses = invocations.length ? usedBy(each, packages).map(({ folder }) => folder) : [];
    // As npm does for a script.
    const env = { npm_package_name: each.name, npm_package_version: each.version, npm_lifecycle_event: 'test' };
    return invocations.map((invocation) => ({
      ...invocation,
      env: { ...env, ...invocation.env },
      folder: each.folder,
      uses,
    }));
  });
  for (const project of projects) project.builds = await withoutTypeChecks(snapshot, project);
  return projects.sort((a, b) => b.folder.length - a.folder.length);
}

/** `tsc` is slow, and often writes nothing that a test could load. */
async function withoutTypeChecks(snapshot: Snapshot, { folder, builds }: Project): Promise<string[]> {
  const isTypeCheck = async (step: string): Promise<boolean> => {
    const match = TSC.exec(step);
    const config = match && posix.join(folder, match[1] ?? 'tsconfig.json');
    if (!config || !snapshot.has(config)) return false;
    const { compilerOptions } = await snapshot.derive(config, parseJson).catch((): Json => ({}));
    return Object(compilerOptions).noEmit === true;
  };
  const checks = await Promise.all(builds.map(isTypeCheck));
  return builds.filter((_, at) => !checks[at]);
}

function invocationsOf(snapshot: Snapshot, { folder, scripts, dependencies, hasJestKey }: Package): Invocation[] {
  const scripted = readTestScript(scripts);
  if (scripted[0]?.runner) return scripted;
  const runners = [...RUNNERS.keys()].filter(hasWorker);
  const isConfigured = (runner: Runner): boolean =>
    (runner === 'jest' && hasJestKey) ||
    CONFIG_EXTENSIONS.some((extension) => snapshot.has(pathIn(folder, `${runner}.config.${extension}`)));
  // The root of a workspace often holds the runner for its packages, and has no tests of its own to run.
  const delegates = /\b(turbo|nx|lerna)\b|\s(-r|--recursive|-ws|--workspaces|workspaces)\b/.test(
    scripted[0]?.command ?? '',
  );
  const runner = runners.find(isConfigured) ?? runners.find((name) => !delegates && dependencies.includes(name));
  return runner ? readTestScript({ ...scripts, test: RUNNERS.get(runner)?.usualCommand }) : delegates ? [] : scripted;
}

/** The projects whose tests may reach a file: its own, then those around it and those that use its package. */
export function projectsFor(projects: Project[], path: string): Project[] {
  const own = projects.find(({ folder }) => isWithin(folder, path));
  const reaches = ({ folder, uses, runner }: Project): boolean =>
    runner !== undefined && [folder, ...uses].some((each) => isWithin(each, path));
  return [...(own ? [own] : []), ...projects.filter((project) => project !== own && reaches(project))];
}

/** False where the runner is a package that is not installed. */
export function isInstalled(root: string, { folder, runner }: Project): boolean {
  if (!runner || !hasWorker(runner)) return true;
  const places = foldersUpFrom(folder).map((each) => join(each, 'node_modules', runner));
  return [PNP_MAP, ...places].some((place) => existsSync(join(root, place)));
}
