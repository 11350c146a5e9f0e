import { type GateReport, plural, type Report } from '../../finding.js';
import { plain } from '../../report/plain.js';
import { columns } from '../columns.js';
import type { Detection } from './detect.js';
import { checksOf } from './workflows.js';

type Row = [string, string];

const PLACEHOLDER = /^OWNER\//;

/** What `init` prints. `audit` is a run on the whole tree. */
export function account(detection: Detection, files: Row[], audit: Report, source: string): string {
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
  const tests = projects.flatMap(({ folder, packageManager, testRunner, report, needs }): Row[] => [
    [folder ? `Tests in ${folder}` : 'Tests', `${testRunner ?? 'the test script'}, with ${packageManager}`],
    ['Coverage', needs ? `${report}, which needs ${needs}` : report],
  ]);
  return [
    ['Methodology', methodologies.join(', ') || 'none, so handoff-gate and ontology-check are left out'],
    [
      'Languages',
      languages
        .map(({ id, files }) => `${id.replace('javascript', 'javascript or typescript')} (${plural(files, 'file')})`)
        .join(', ') || 'none that we read',
    ],
    ...(tests.length ? tests : [['Tests', 'none, so crap-diff and differential-mutation are left out'] as Row]),
    ...(layers.length ? [['Layers', layers.map(({ name }) => name).join(', ')] as Row] : []),
  ];
}

function debt({ gate, verdict, reason, findings }: GateReport): Row {
  const rules = findings.filter(({ severity }) => severity !== 'notice').map(({ rule }) => rule);
  const counts = [...new Set(rules)].map((rule) => `${rules.filter((each) => each === rule).length} ${rule}`);
  return [gate, verdict === 'error' ? `not measured: ${reason}` : counts.join(', ') || 'none'];
}
