import type { Change } from '../../change/change.js';
import { isWithin } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { type ProposedLayer, proposeLayers } from '../../code/imports/propose.js';
import { LANGUAGES, type LanguageId, languageOf } from '../../code/languages.js';
import { conventionalRole } from '../../code/roles.js';
import { detectProject, type Project, projectFolders } from '../../coverage/project.js';
import { MANIFEST } from '../../policy/manifest.js';
import { readSettings, toPolicy } from '../../policy/read.js';
import type { Policy } from '../../policy/schema.js';
import { type Survey, survey } from '../../process/survey.js';

/** What `init` learns about a repository. */
export interface Detection {
  head: Snapshot;
  scope: string;
  policy: Policy;
  /** The most used first. */
  languages: { id: LanguageId; files: number }[];
  /** Those that have tests, and so can give coverage. */
  projects: Project[];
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
async function testedProjects(head: Snapshot, scope: string, language: LanguageId): Promise<Project[]> {
  const folders = [scope, ...projectFolders(head).filter((folder) => isWithin(scope, folder))].sort();
  const projects: Project[] = [];
  for (const folder of new Set(folders)) {
    if (projects.some((project) => isWithin(project.folder, folder))) continue;
    const roles = new Set(inLanguage(head.under(folder), language).map(conventionalRole));
    // Rust keeps its tests beside the code.
    const isTested = roles.has('production') && (roles.has('test') || language === 'rust');
    const project = isTested ? await detectProject(head, folder, language) : undefined;
    if (project) projects.push(project);
  }
  return projects;
}
