import { pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { textOrEmpty } from '../../code/unreadable.js';
import type { Item, Project } from '../model.js';

export interface Story extends Item {
  folder: string;
  /** The sprint's folder. */
  sprint: string;
}

export interface Agile extends Project {
  /** Sorted. */
  delivered: Story[];
}

export const PLANNER_FILES = ['tasks.md', 'validate.md', 'plan.md'];

type Rooted = Pick<Project, 'root'>;

export function agentsFolder({ root }: Rooted): string {
  return pathIn(root, 'docs/agents');
}

/** The stories that a text names, in one spelling. */
export function storyIds(text: string): string[] {
  return [...text.matchAll(/\bS(\d+)-(\d+)([a-z]?)\b/gi)].map(
    ([, sprint, number, letter = '']) =>
      `S${Number(sprint)}-${String(Number(number)).padStart(2, '0')}${letter.toLowerCase()}`,
  );
}

export function sprintAt(project: Rooted, path: string): string | undefined {
  const prefix = `${agentsFolder(project)}/`;
  const name = path.startsWith(prefix) ? /^sprint-?\d+(?=\/)/.exec(path.slice(prefix.length))?.[0] : undefined;
  return name && prefix + name;
}

/** The snapshot's stories that hold any of the paths, sorted. A sprint's other folders are no stories. */
export function storiesAt(project: Rooted, snapshot: Snapshot, paths: readonly string[]): Story[] {
  const stories = new Map<string, Story>();
  for (const path of paths) {
    const sprint = sprintAt(project, path);
    const name = sprint && /^s\d+-\d+[a-z]?(-[^/]*)?(?=\/)/i.exec(path.slice(sprint.length + 1))?.[0];
    const folder = `${sprint}/${name}`;
    if (!name || stories.has(folder) || !snapshot.under(folder).length) continue;
    stories.set(folder, { id: storyIds(name)[0] as string, folder, sprint, file: `${folder}/tasks.md` });
  }
  return [...stories.keys()].sort().map((folder) => stories.get(folder) as Story);
}

/** Any team may keep a `stories.md` for each sprint. This method's has a story's folder beside it, or states its type. */
export async function isAgile(snapshot: Snapshot, root: string): Promise<boolean> {
  const paths = snapshot.under(agentsFolder({ root }));
  if (paths.some((path) => storiesAt({ root }, snapshot, [path]).length)) return true;
  const lists = paths.filter((path) => path.endsWith('/stories.md')).map((path) => textOrEmpty(snapshot, path));
  return (await Promise.all(lists)).some((text) => /^type\s*:\s*["']?stories\b/im.test(text));
}
