import { pathIn } from '../../change/paths.js';
import type { Project } from '../../coverage/project.js';
import { type GateReport, plural, type Report } from '../../finding.js';
import { plain } from '../../report/plain.js';
import { columns } from '../columns.js';
import type { Detection } from './detect.js';
import { checksOf } from './workflows.js';

type Row = [string, string];

const LANGUAGE_NAMES: Record<string, string> = { javascript: 'typescript and javascript' };
const PLACEHOLDER = /^OWNER\//;

/** What `init` prints. `audit` is a run on the whole tree. */
export function summary(detection: Detection, files: Row[], audit: Report, source: string): string {
  const parts = [
    block('Found', found(detection)),
    block('Files', files),
    ...detection.surveys.map(({ methodology, stages }) =>
      block(
        `Stages that finished ${methodology} work completed`,
        stages.filter(({ of }) => of).map(({ label, completed, of }): Row => [label, `${completed} of ${of}`]),
      ),
    ),
    block('Inherited debt, which blocks no pull request (`gatehouse check --all` lists it)', audit.gates.map(debt)),
    block(
      "Checks to require in the default branch's ruleset",
      checksOf(detection).map(([name, gates]) => [name, gates.join(', ')]),
    ),
    PLACEHOLDER.test(source) ? `The workflows use ${source}. Put the owner of your copy in place of OWNER.` : '',
    'Merge these files in a pull request of their own: the policy applies once the base has it.',
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function block(title: string, rows: Row[]): string {
  // The mark keeps a name from starting a line of a runner's log.
  return rows.length ? `${title}\n${columns(rows.map(([left, right]) => [`- ${plain(left)}`, plain(right)]))}` : '';
}

function found({ surveys, languages, projects, layers }: Detection): Row[] {
  const methodologies = surveys.map(
    ({ methodology, items }) => `${methodology} (${plural(items.length, 'work item')})`,
  );
  const counts = languages.map(({ id, files }) => `${LANGUAGE_NAMES[id] ?? id} (${plural(files, 'file')})`);
  const rows: Row[] = [
    ['Methodology', methodologies.join(', ') || 'none, so handoff-gate and ontology-check are left out'],
    ['Languages', counts.join(', ') || 'none that we read'],
    ...projects.map(testsOf),
  ];
  if (projects.length === 0) rows.push(['Tests', 'none, so crap-diff and differential-mutation are left out']);
  if (layers.length > 0) rows.push(['Layers', layers.map(({ name }) => name).join(', ')]);
  return rows;
}

function testsOf({ folder, packageManager, testRunner = 'the test script', report, needs }: Project): Row {
  const tools = testRunner.startsWith(`${packageManager} `) ? testRunner : `${testRunner}, with ${packageManager}`;
  const coverage = `coverage goes to ${pathIn(folder, report)}${needs ? `, and needs ${needs}` : ''}`;
  return [folder ? `Tests in ${folder}` : 'Tests', `${tools}; ${coverage}`];
}

function debt({ gate, verdict, reason, findings }: GateReport): Row {
  const rules = findings.filter(({ severity }) => severity !== 'notice').map(({ rule }) => rule);
  const counts = [...new Set(rules)].map((rule) => `${rules.filter((each) => each === rule).length} ${rule}`);
  return [gate, verdict === 'error' ? `not measured: ${reason}` : counts.join(', ') || 'none'];
}
