import type { Change } from '../../change/change.js';
import { isWithin, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { type ProposedLayer, proposeLayers } from '../../code/imports/propose.js';
import { LANGUAGES, type LanguageId, languageOf } from '../../code/languages.js';
import { conventionalRole } from '../../code/roles.js';
import { NODE_LOCKS } from '../../coverage/ecosystems.js';
import { detectProject, type Project, projectFolders } from '../../coverage/project.js';
import { MANIFEST } from '../../policy/manifest.js';
import { readSettings, toPolicy } from '../../policy/read.js';
import type { Policy } from '../../policy/schema.js';
import { type Survey, survey } from '../../process/survey.js';

export interface TestedProject extends Project {
  /** The project above it that installs its dependencies. */
  workspace?: Project;
}

/** What `init` learns about a repository. */
export interface Detection {
  head: Snapshot;
  scope: string;
  policy: Policy;
  /** The most used first. */
  languages: { id: LanguageId; files: number }[];
  /** Those that have tests, and so can give coverage. */
  projects: TestedProject[];
  surveys: Survey[];
  /** Empty where the manifest has its own. */
  layers: ProposedLayer[];
}

export async function detect(change: Change): Promise<Detection> {
  const { head, scope } = change;
  const settings = await readSettings(change, head);
  const policy = toPolicy(settings.data);
  const production = head.under(scope).filter((path) => conventionalRole(path) === 'production');
  const languages = LANGUAGES.map(({ id }) => ({ id, files: inLanguage(production, id).length }))
    .filter(({ files }) => files)
    .sort((a, b) => b.files - a.files);
  const hasLayers =
    policy.architecture.layers.length > 0 && settings.placeOf(['architecture', 'layers']).file.endsWith(MANIFEST);
  const [found, surveys, layers] = await Promise.all([
    Promise.all(languages.map(({ id }) => testedProjects(head, scope, id))),
    survey({ change, policy }),
    hasLayers ? [] : proposeLayers(head, scope),
  ]);
  const projects = new Map(found.flat().map((project) => [`${project.ecosystem} ${project.folder}`, project]));
  return { head, scope, policy, languages, projects: [...projects.values()], surveys, layers };
}

function inLanguage(paths: readonly string[], language: LanguageId): string[] {
  return paths.filter((path) => languageOf(path)?.id === language);
}

/** The outermost projects of a language. One inside another is taken for a member of its workspace. */
async function testedProjects(head: Snapshot, scope: string, language: LanguageId): Promise<TestedProject[]> {
  const projects = await outermost(head, [scope, ...projectFolders(head, scope)], language);
  return (await Promise.all(projects.map((project) => membersOrSelf(head, project, language)))).flat();
}

/** Where the top has no test runner, as with Turborepo or `pnpm -r`, each package writes its own report. */
async function membersOrSelf(head: Snapshot, top: Project, language: LanguageId): Promise<TestedProject[]> {
  if (top.testRunner) return [top];
  const members = await outermost(head, projectFolders(head, top.folder), language, ({ testRunner }) => !!testRunner);
  const hasOwnLock = ({ folder }: Project): boolean => NODE_LOCKS.some((name) => head.has(pathIn(folder, name)));
  return members.length ? members.map((each) => (hasOwnLock(each) ? each : { ...each, workspace: top })) : [top];
}

async function outermost(
  head: Snapshot,
  folders: string[],
  language: LanguageId,
  isWanted = (_: Project): boolean => true,
): Promise<Project[]> {
  const projects: Project[] = [];
  for (const folder of new Set(folders.toSorted())) {
    if (projects.some((project) => isWithin(project.folder, folder))) continue;
    const roles = new Set(inLanguage(head.under(folder), language).map(conventionalRole));
    // Rust keeps its tests beside the code.
    const isTested = roles.has('production') && (roles.has('test') || language === 'rust');
    const project = isTested ? await detectProject(head, folder, language) : undefined;
    if (project && isWanted(project)) projects.push(project);
  }
  return projects;
}
