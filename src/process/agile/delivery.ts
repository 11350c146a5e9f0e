import type { Commit } from '../../change/commits.js';
import type { Entry, Snapshot } from '../../change/snapshot.js';
import { isMerge, subjectOf } from '../commits.js';
import { snapshotOf } from '../history.js';
import type { Project, Selection } from '../model.js';
import { parsed } from '../reading.js';
import { pathFrom } from '../written-paths.js';
import { type Story, storiesAt } from './layout.js';
import { readBlocks } from './output.js';
import type { Box } from './plans.js';
import { isGreen, sprintOf } from './sprint.js';

/** A change with code delivers the stories whose folders it touches. One without delivers those that it finishes. */
export async function select(project: Project, code: string[]): Promise<Selection & { delivered: Story[] }> {
  const { head, files } = project.change;
  const paths = files.map(({ path }) => path);
  const touched = storiesAt(project, head, paths);
  const isDue = async (story: Story): Promise<boolean> =>
    code.length > 0 ||
    ((await isGreen(await sprintOf(project, head, story.sprint), story)) && !(await finishedBefore(project, story)));
  const due = await Promise.all(touched.map(isDue));
  const delivered = touched.filter((_, index) => due[index]);
  return {
    delivered,
    coversCode: (await Promise.all(delivered.map((story) => hasNewWork(project, story)))).includes(true),
  };
}

/** The story as the base has it, if it is green there. Its folder may have had another name. */
export async function finishedBefore(project: Project, { id, sprint: folder }: Story): Promise<Story | undefined> {
  const sprint = await sprintOf(project, project.change.base, folder);
  const story = sprint.stories.find((each) => each.id === id);
  return story && (await isGreen(sprint, story)) ? story : undefined;
}

/** Touching a story that was finished earlier vouches for no code, unless a green worker came back to it. */
async function hasNewWork(project: Project, story: Story): Promise<boolean> {
  const { base, head } = project.change;
  const greens = (snapshot: Snapshot, { folder }: Story): Promise<number> =>
    countBlocks(snapshot, `${folder}/output.md`, 'green');
  const before = await finishedBefore(project, story);
  return !before || (await greens(head, story)) > (await greens(base, before));
}

async function countBlocks(snapshot: Snapshot, file: string, stage: string): Promise<number> {
  return ((await parsed(snapshot, file, readBlocks)) ?? []).filter((block) => block.stage === stage).length;
}

/** The method names no commit. One is red when it writes a planned test, and says so by its subject or by a block. */
export async function redCommitsOf({ change, root }: Project, story: Story, planned: Box[]): Promise<Commit[]> {
  if (change.platform.squashed) return [];
  const testFiles = new Set(planned.map(({ test }) => test && pathFrom(root, test.path)));
  const path = `${story.folder}/output.md`;
  const count = (entry: Entry | undefined, stage: string): Promise<number> | number =>
    entry ? countBlocks(snapshotOf(change, { path, entry }), path, stage) : 0;
  const reds = (await change.commits()).map(async (commit): Promise<Commit[]> => {
    if (isMerge(commit) || !commit.files.some((file) => testFiles.has(file.path))) return [];
    const subject = subjectOf(commit);
    const { before, after } = commit.files.find((file) => file.path === path) ?? {};
    const adds = async (stage: string): Promise<boolean> => (await count(after, stage)) > (await count(before, stage));
    const says = async (stage: string): Promise<boolean> =>
      subject.split(/\W+/).includes(stage.toUpperCase()) ||
      new RegExp(`^${stage}[(:]`, 'i').test(subject) ||
      adds(stage);
    return (await says('red')) && !(await says('green')) ? [commit] : [];
  });
  return (await Promise.all(reds)).flat();
}
