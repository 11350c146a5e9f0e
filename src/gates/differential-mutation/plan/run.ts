import { hashOf } from '../../../code/functions/outline.js';
import { CannotCheck } from '../../../finding.js';
import { findProjects, type Project, projectsFor } from '../engine/projects.js';
import type { Order } from '../engine/round.js';
import type { Filled, Stage } from '../engine/session.js';
import type { Ledger } from '../manifest/ledger.js';
import { idOf, type Results, type Tested } from '../mutant.js';
import { readReports } from '../results/other-tools.js';
import type { Shard } from '../results/shards.js';
import { isMutable } from '../source/inputs.js';
import type { Ground } from './ground.js';
import { markLostKills } from './lost-kills.js';
import type { Pair, Pairs } from './pairs.js';
import { Plan, rankOf } from './plan.js';
import type { Task } from './task.js';

/** Shares of the budget. Scored functions may use all of it; the rest leaves time to ask the base about survivors. */
const SHARES = { baseSurvey: 0.25, unscored: 0.85 };
/** So that time which runs out leaves whole functions, and not a part of each. */
const FUNCTIONS_A_STAGE = 40;
const SHOWN_PATHS = 5;

/** Gets the verdicts that the change calls for, or one shard's share of them. */
export async function gather(ground: Ground, ledger: Ledger, pairs: Pairs, shard: Shard | undefined): Promise<Results> {
  const { change, policy, options } = ground.context;
  const start = performance.now();
  const after = (share: number): number => start + share * policy.mutation.budget_seconds * 1000;
  const projects = await findProjects(ground.context, change.head);
  const reports = await readReports(change, (options['mutation-report'] ?? []) as string[]);
  const isRunnable = ({ subject: { path } }: Pair): boolean =>
    isMutable(path) && projectsFor(projects, path).length > 0;
  const isReported = (pair: Pair): boolean =>
    reports.isGiven && (reports.covers(pair.subject.path) || !isRunnable(pair));
  const isMine = ({ subject }: Pair): boolean => !shard || shardOf(idOf(subject), shard.count) === shard.number;

  if (!reports.isGiven) await refuseLostRunner(ground, projects);
  const scored = (await pairs.scored()).filter(isMine);
  const reported = await Promise.all(scored.filter(isReported).map((pair) => reports.tested(pair)));
  const gaps = unreachable(
    scored.filter((pair) => !isReported(pair) && !isRunnable(pair)),
    projects.length > 0,
  );
  const plan = new Plan(ground, ledger, pairs, (pair) => isMine(pair) && isRunnable(pair) && !isReported(pair));
  const tasks = await plan.tasks(scored, after(SHARES.baseSurvey));
  gaps.push(...plan.gaps);

  const stages = stagesOf(
    tasks.filter(({ needsRun }) => needsRun),
    after,
  );
  const { filled, engines } = stages.length
    ? await (await import('../engine/session.js')).runStages(ground.context, ground.head, stages)
    : { filled: new Map<Order, Filled>(), engines: [] };
  const done = await Promise.all(
    tasks.map(async (task): Promise<[Task, Tested]> => [task, await task.finish(ground, filled.get(task))]),
  );
  if (!change.all) gaps.push(...(await markLostKills(ground, done, after(1))));
  const functions = [...reported, ...done.map(([, tested]) => tested)];
  return { functions, engines: [...engines, ...(reported.length ? ['report of another tool'] : [])], gaps };
}

/** Taking a package's test runner away loses every kill in it. */
async function refuseLostRunner(ground: Ground, projects: Project[]): Promise<void> {
  const { change } = ground.context;
  const before = await findProjects(ground.context, change.base).catch(() => []);
  const isOrphan = (path: string): boolean =>
    change.base.has(path) && projectsFor(before, path).length > 0 && !projectsFor(projects, path).length;
  const [orphan] = await ground.production(change.head.under(change.scope).filter(isMutable).filter(isOrphan));
  if (!orphan) return;
  throw new CannotCheck(
    `The base had a test runner for ${orphan}, and the change takes it away. Restore it, or list the code in mutation.exclude.paths.`,
  );
}

function shardOf(id: string, count: number): number {
  return (Buffer.from(hashOf([id]), 'base64url').readUInt32BE() % count) + 1;
}

function stagesOf(tasks: Task[], after: (share: number) => number): Stage[] {
  const stages: (Stage & { orders: Task[] })[] = [];
  for (const task of tasks) {
    const last = stages.at(-1)?.orders ?? [];
    if (last[0] && rankOf(last[0]) === rankOf(task) && last.length < FUNCTIONS_A_STAGE) last.push(task);
    else stages.push({ orders: [task], deadline: after(task.isScored ? 1 : SHARES.unscored) });
  }
  return stages;
}

/** Beside a project that we do test, a stray script in another language must not hold up every change to it. */
function unreachable(pairs: Pair[], hasProject: boolean): string[] {
  const paths = [...new Set(pairs.map(({ subject }) => subject.path))];
  if (!paths.length) return [];
  const listed = paths.slice(0, SHOWN_PATHS).join(', ') + (paths.length > SHOWN_PATHS ? ' and others' : '');
  const problem =
    `No JavaScript test runner reaches ${listed}. Give its package.json a test script, set mutation.command, ` +
    "or pass another tool's results with --mutation-report.";
  if (hasProject) return [problem];
  throw new CannotCheck(problem);
}
