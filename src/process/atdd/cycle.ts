import type { Commit } from '../../change/commits.js';
import { isWithin } from '../../change/paths.js';
import { roleOf } from '../../code/roles.js';
import type { Draft } from '../../finding.js';
import { shortId } from '../commits.js';
import { watched } from '../drift.js';
import { snapshotOf } from '../history.js';
import type { Progress, StageRecord, Watch } from '../model.js';
import { rules as shared } from '../rules.js';
import { CYCLE_SUBJECT, isInTestFolder } from './delivery.js';
import { ruleIds } from './issues.js';
import type { Atdd, Story } from './layout.js';
import { rules } from './rules.js';

interface Step {
  stage: string;
  rules: string[];
  commit: Commit;
}

/** A scenario's pull request: the red and green commits. */
export async function cycleOf(
  atdd: Atdd,
  story: Story,
): Promise<Pick<Progress, 'records' | 'findings' | 'redCommits'>> {
  const commits = await atdd.change.commits();
  const steps = commits.flatMap((commit): Step[] => {
    const [, stage, scope = ''] = CYCLE_SUBJECT.exec(commit.message) ?? [];
    return stage ? [{ stage: stage.toLowerCase(), rules: ruleIds(scope), commit }] : [];
  });
  const reds = steps.filter(({ stage }) => stage === 'red');
  const findings = await Promise.all([
    ...reds.map(({ commit }) => codeIn(atdd, commit)),
    reds.length ? codeAhead(atdd, commits.slice(0, commits.indexOf((steps[0] as Step).commit))) : [],
  ]);
  const records = steps.flatMap((step) => recordsOf(atdd, story, step, reds));
  return { records, findings: findings.flat(), redCommits: reds.map(({ commit }) => commit) };
}

function recordsOf(atdd: Atdd, story: Story, { stage, rules: ids, commit }: Step, reds: Step[]): StageRecord[] {
  const record = (subject: string | undefined, gap?: string): StageRecord => ({
    stage,
    subject,
    file: story.file,
    commit: commit.id,
    verdict: gap ? 'fail' : 'pass',
    gaps: gap ? [{ text: gap }] : [],
  });
  if (stage === 'red') {
    const hasTest = commit.files.some(({ path, after }) => after && mayBeTest(atdd, story, path));
    const gap = hasTest ? undefined : `its commit ${shortId(commit)} brings no test`;
    return ids.length ? ids.map((id) => record(id, gap)) : [record(undefined, gap)];
  }
  const common = ids.find((id) => reds.some((red) => red.rules.includes(id) || !red.rules.length));
  if (common || !ids.length || !reds.length) return [record(common)];
  return [record(ids[0]), { ...record(ids[0], 'there is a green commit for that rule, but no red one'), stage: 'red' }];
}

function mayBeTest(atdd: Atdd, story: Story, path: string): boolean {
  if (isWithin(story.folder, path) && /\.(md|json|feature)$/.test(path)) return false;
  return (
    isInTestFolder(atdd, path) ||
    (/test|spec|e2e|cypress|step|acceptance|\.(rs|feature)$/i.test(path) && !path.endsWith('.md'))
  );
}

/** It only warns, since a refactoring may prepare the ground. */
async function codeAhead(atdd: Atdd, commits: Commit[]): Promise<Draft[]> {
  const files = commits.flatMap((commit) => commit.files);
  const isCode: Watch = (path, isProduction) =>
    isProduction && isWithin(atdd.root, path) && !isInTestFolder(atdd, path);
  const [file] = await watched(atdd, files, isCode);
  if (!file) return [];
  const message = 'This production file changed before the red commit, so the test may never have failed.';
  const fix = "If that is the scenario's code, rewrite the branch so that it comes in the green commit.";
  return [{ rule: shared.handoff.outOfOrder, severity: 'warning', file, subject: 'red', message, fix }];
}

async function codeIn(atdd: Atdd, commit: Commit): Promise<Draft[]> {
  const { change, policy } = atdd;
  const findings = commit.files.map(async ({ path, after }): Promise<Draft[]> => {
    if (isInTestFolder(atdd, path) || (await roleOf(change, policy, path)) !== 'production') return [];
    const { mayHoldTests, testsOf } = await import('../../code/testing/discover.js');
    // Rust keeps its tests inside production files.
    if (after && mayHoldTests(path) && (await testsOf(snapshotOf(change, { path, entry: after }), path)).length)
      return [];
    return [
      {
        rule: rules.handoff.codeInRed,
        file: path,
        identity: 'code',
        message: `The red commit ${shortId(commit)} changes this production file.`,
        fix: 'Rewrite the branch so that the red commit holds only tests, and the green commit the code.',
      },
    ];
  });
  return (await Promise.all(findings)).flat();
}
