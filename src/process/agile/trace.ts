import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { closed, definesNothing } from '../checks/closure.js';
import type { Closure, Node, Project, Standing, Trace } from '../model.js';
import { parsed } from '../reading.js';
import { boxFindings, formFindings, waveTableFindings } from './form.js';
import type { Story } from './layout.js';
import { type Box, boxesOf, type Plan, readPlan, tasksOf } from './plans.js';
import { nameKey } from './results.js';
import { isAtStageTwo, sprintOf } from './sprint.js';

/** Task, test and tick. */
export async function traceOf(project: Project, snapshot: Snapshot, story: Story, standing: Standing): Promise<Trace> {
  const findings: Draft[] = [];
  const types = ['tasks', 'validate', 'plan', 'plan-ready'];
  const plans = await Promise.all(
    types.map((type) => parsed(snapshot, `${story.folder}/${type}.md`, readPlan, findings)),
  );
  const [tasks, , plan, ready] = plans;
  // A roadmap need not close.
  if (standing === 'open' && !isAtStageTwo(await sprintOf(project, snapshot, story.sprint)))
    return { closures: [], scenarios: 0, findings };

  const [planned = [], boxes = []] = [plan, ready].map((each) => each && boxesOf(each));
  const required = tasks ? tasksOf(tasks) : [];
  findings.push(...plans.flatMap((each, index) => formFindings(each, types[index] as string)), ...boxFindings(planned));
  if (tasks && !required.length)
    findings.push(definesNothing(tasks.file, 'task', 'Give each a heading: `## T1 — title`.'));
  if (plan && !planned.length)
    findings.push(definesNothing(plan.file, 'test', 'Give each a box under its task: ``- [ ] `path::name` ``.'));
  // Without ticks, a delivery claims every planned test.
  const claimed = ready ? boxes.filter(({ isTicked }) => isTicked) : standing === 'open' ? [] : planned;
  if (claimed.length)
    findings.push(...(await (await import('./existence.js')).missingTests(snapshot, project.root, claimed)));
  const closures = [
    taskClosure(required, planned),
    ...(ready ? [tickClosure(planned, standing === 'delivered' ? claimed : boxes, ready)] : []),
  ];
  return { closures, scenarios: planned.length, findings };
}

function taskClosure(required: Node[], planned: Box[]): Closure {
  const covering = planned.map(
    ({ file, line, test, text, tasks }): Node => ({ id: test?.name ?? text, kind: 'test', file, line, refs: tasks }),
  );
  return {
    required,
    covering: required.length ? covering : [],
    by: 'planned test',
    remedy: (id) => `List its tests under the heading \`## ${id}\` in the story's plan.md.`,
    pending: planned.length ? undefined : 'unwritten',
  };
}

/** The supervisor may correct a path, so the name decides. A box may be added for a test that was not planned. */
function tickClosure(planned: Box[], boxes: Box[], ready: Plan): Closure {
  const tests = new Map(
    planned.flatMap(({ test, file, line }) =>
      test ? [[nameKey(test.name), { id: test.name, kind: 'test', file, line }] as const] : [],
    ),
  );
  const refs = boxes.flatMap(({ test }) => (test && tests.get(nameKey(test.name))) ?? []);
  return {
    required: [...tests.values()],
    covering: [{ id: ready.file, kind: 'tick', file: ready.file, refs }],
    by: 'tick',
    remedy: () => `Give it a box in ${ready.file}, and tick that once it is green.`,
  };
}

/** Story and folder, and the form of the sprint's own documents. */
export async function sprintFindings(project: Project, snapshot: Snapshot, folder: string): Promise<Draft[]> {
  const sprint = await sprintOf(project, snapshot, folder);
  const list = await parsed(snapshot, `${folder}/stories.md`, readPlan);
  const findings = [...sprint.findings, ...formFindings(list, 'stories'), ...formFindings(sprint.plan, 'sprint-plan')];
  if (!list || !isAtStageTwo(sprint)) return findings;
  if (!sprint.listed.length)
    return [...findings, definesNothing(list.file, 'story', 'Give each a heading: `### S1-01 — title`.')];
  const covering = sprint.stories.map(({ id, file }): Node => ({ id, kind: 'folder', file, refs: [{ id }] }));
  const remedy = (id: string): string => `Plan it in ${folder}/${id.toLowerCase()}-<slug>/.`;
  return [
    ...findings,
    ...waveTableFindings(sprint),
    ...closed([{ required: sprint.listed, covering, by: 'folder', remedy }]),
  ];
}
