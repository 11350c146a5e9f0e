import { folderOf, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { type Draft, Unreadable } from '../../finding.js';
import { valueAt } from '../../policy/manifest.js';
import { type Data, isMap } from '../../policy/schema.js';
import { readJson } from '../json.js';
import type { Item, Project } from '../model.js';
import { parsed } from '../reading.js';
import { pathFrom } from '../written-paths.js';

export interface Atdd extends Project {
  specs: string;
  /** Where the settings put tests. Tests may live elsewhere too. */
  testFolders: string[];
  trunk: string;
  /** The integration branch's name before and after the story's slug. */
  integration: string[];
}

export interface Story extends Item {
  folder: string;
}

const SETTINGS = '.atdd-pipeline.json';

export async function settingsIn(snapshot: Snapshot, root: string, findings: Draft[] = []): Promise<Data> {
  const file = pathIn(root, SETTINGS);
  return (await parsed(snapshot, file, readSettings, findings)) ?? {};
}

function readSettings(text: string, path: string): Data {
  const { value } = readJson(text, path);
  if (!isMap(value)) throw new Unreadable(path, 'it is not a JSON object');
  return value;
}

/** The settings are the base's, unless this change adopts the methodology. */
export async function layoutOf(project: Project): Promise<Atdd> {
  const { change, root } = project;
  const isSetUp = change.trusted.has(pathIn(root, SETTINGS)) || hasStory(change.trusted, pathIn(root, 'specs'));
  const settings = await settingsIn(isSetUp ? change.trusted : change.head, root);
  const text = (...keys: string[]): string | undefined => {
    const value = valueAt(settings, keys);
    return (typeof value === 'string' && value.trim()) || undefined;
  };
  const folder = (path: string): string => pathFrom(root, path.replace(/^[/\\]/, ''));
  return {
    ...project,
    specs: folder(text('paths', 'specs') ?? 'specs'),
    testFolders: ['use-case', 'e2e', 'ui'].map((level) => folder(text('paths', 'tests', level) ?? `tests/${level}`)),
    trunk: text('trunk_branch') ?? change.platform.defaultBranch ?? 'main',
    integration: (text('integration_branch_pattern') ?? 'atdd/{us_slug}/integration').split(/[{<]us[_-]slug[}>]/),
  };
}

function hasStory(snapshot: Snapshot, specs: string): boolean {
  return snapshot.under(specs).some((path) => path.endsWith('/context.md'));
}

export function storyNamed({ specs }: Atdd, id: string): Story {
  const folder = pathIn(specs, id);
  return { id, folder, file: `${folder}/context.md` };
}

export function featureFiles(snapshot: Snapshot, { folder }: Story): string[] {
  return snapshot.under(folder).filter((path) => path.endsWith('.feature'));
}

/** Other tools' folders may stand beside the stories. */
export function isStory(snapshot: Snapshot, story: Story): boolean {
  const hasReport = ['review.md', 'issues.json'].some((name) => snapshot.has(`${story.folder}/${name}`));
  return snapshot.has(story.file) || (hasReport && featureFiles(snapshot, story).length > 0);
}

/** The stories that hold any of the paths, sorted. */
export function storiesAt(atdd: Atdd, snapshot: Snapshot, paths: readonly string[]): Story[] {
  const prefix = pathIn(atdd.specs, '');
  const folders = paths.filter((path) => path.startsWith(prefix)).map((path) => folderOf(path.slice(prefix.length)));
  const ids = new Set(folders.map((folder) => folder.split('/', 1)[0] as string).filter(Boolean));
  return [...ids]
    .sort()
    .map((id) => storyNamed(atdd, id))
    .filter((story) => isStory(snapshot, story));
}

/** What the review vouches for. */
export function isSpecification(story: Story, path: string): boolean {
  return path === story.file || (path.startsWith(`${story.folder}/`) && path.endsWith('.feature'));
}
