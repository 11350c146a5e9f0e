import { isWithin } from '../../change/paths.js';
import type { Draft } from '../../finding.js';
import { mergedBranch, shortId } from '../commits.js';
import type { Selection } from '../model.js';
import { rules } from '../rules.js';
import { quoted } from '../wording.js';
import { issuesOf, ruleIds } from './issues.js';
import { type Atdd, isStory, type Story, storiesAt, storyNamed } from './layout.js';

/** A scenario's pull request aims at the integration branch. The final one takes that branch to trunk. */
export interface Lane {
  isFinal: boolean;
  integration: string;
  /** The issue that the scenario branch names. */
  issue?: number;
}

export const CYCLE_SUBJECT = /^(red|green) ?(?:\(([^)\n]*)\))?!?:/i;
const SCENARIO_BRANCH = /^atdd\/([^/]+)\/scenario-(\d+)/;

export async function select(atdd: Atdd, code: string[]): Promise<Selection> {
  const { platform } = atdd.change;
  let delivered = platform.squashed ? await bySubject(atdd) : await onBranch(atdd, platform.branch);
  if (!delivered.length && code.length) delivered = await byWork(atdd);
  return { delivered, coversCode: delivered.length > 0 };
}

/** On a branch of any other name: a scenario's commits on their way to an integration branch, or a story's new files. */
async function byWork(atdd: Atdd): Promise<Story[]> {
  const { change } = atdd;
  const { squashed, target } = change.platform;
  const aimedAt = await onBranch(atdd, target);
  if (aimedAt.length && (squashed || (await change.commits()).some(({ message }) => CYCLE_SUBJECT.test(message))))
    return aimedAt;
  const added = change.files.filter(({ status }) => status === 'added').map(({ path }) => path);
  return storiesAt(atdd, change.head, added);
}

/** For a change with code that delivers no story: another name for its branch gets no scenario onto trunk. */
export async function strayScenario({ change, trunk }: Atdd, file: string): Promise<Draft[]> {
  if (change.platform.squashed || change.platform.target !== trunk) return [];
  const commit = (await change.commits()).find(({ message }) => ruleIds(CYCLE_SUBJECT.exec(message)?.[2] ?? '').length);
  if (!commit) return [];
  const message = `The commit ${shortId(commit)} is a scenario's, but this change aims at ${quoted(trunk)}.`;
  const fix = "Open it from `atdd/<story>/scenario-<issue>`, and aim it at the story's integration branch.";
  return [{ rule: rules.handoff.wrongBranch, file, identity: 'stray', message, fix }];
}

/** The story need not exist: a branch's name must not stand in for its files. */
async function onBranch(atdd: Atdd, branch = ''): Promise<Story[]> {
  const { head, files } = atdd.change;
  const slug = SCENARIO_BRANCH.exec(branch)?.[1] ?? slugOfIntegration(atdd, branch);
  if (slug) return [storyNamed(atdd, slug)];
  const paths = files.map(({ path }) => path);
  const named = branch.split('/').map((part) => storyNamed(atdd, part));
  for (const story of [...storiesAt(atdd, head, paths), ...named.filter((each) => isStory(head, each))]) {
    if ((await integrationOf(atdd, story)) === branch) return [story];
  }
  return [];
}

function slugOfIntegration({ integration: [before = '', after] }: Atdd, branch: string): string | undefined {
  if (after === undefined || !branch.startsWith(before) || !branch.endsWith(after) || !(before || after))
    return undefined;
  const slug = branch.slice(before.length, branch.length - after.length);
  return slug.includes('/') ? undefined : slug;
}

/** In a merge queue only the subject tells: `[US] slug: goal`, or a merge of the integration branch. */
async function bySubject(atdd: Atdd): Promise<Story[]> {
  const paths = (await atdd.change.commits()).flatMap((commit) => {
    const slug = /^\[US\] ([^\s:/]+):/.exec(commit.message)?.[1] ?? slugOfIntegration(atdd, mergedBranch(commit));
    return slug ? [storyNamed(atdd, slug).file] : [];
  });
  return storiesAt(atdd, atdd.change.head, paths);
}

async function integrationOf(atdd: Atdd, story: Story): Promise<string> {
  const named = (await issuesOf(atdd.change.head, story))?.integrationBranch;
  // A change may edit `issues.json`, so that file cannot make trunk the integration branch.
  return named && ![atdd.trunk, 'main', 'master'].includes(named) ? named : atdd.integration.join(story.id);
}

export async function laneOf(atdd: Atdd, story: Story): Promise<Lane> {
  const { branch = '', target, squashed } = atdd.change.platform;
  const integration = await integrationOf(atdd, story);
  const issue = squashed ? undefined : SCENARIO_BRANCH.exec(branch)?.[2];
  const isFinal = !issue && target !== integration;
  return { isFinal, integration, issue: issue ? Number(issue) : undefined };
}

export function isInTestFolder({ testFolders, root }: Atdd, path: string): boolean {
  return testFolders.some((folder) => folder !== root && isWithin(folder, path));
}
