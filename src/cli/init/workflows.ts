import type { GateName } from '../../finding.js';
import { coverageSteps, literal, type Step } from './coverage-steps.js';
import type { Detection } from './detect.js';
import { yamlOf } from './yaml.js';

const MUTATION_RUNNERS = ['jest', 'vitest', 'mocha'];
const RUNNER = 'ubuntu-latest';
/** For an edited comment, it is the old text that may have been an approval. */
const RECHECK_CONDITION =
  "github.event.review || github.event.issue.pull_request && startsWith(github.event.changes.body.from || github.event.comment.body, '/gatehouse')";

/** The gates of each job, by the job's name, which is the check to require. */
export function checksOf(detection: Detection): [string, GateName[]][] {
  const { scope, projects } = detection;
  const isMutated = projects.some(({ testRunner = '' }) => MUTATION_RUNNERS.includes(testRunner));
  const tested: GateName[] = isMutated ? ['crap-diff', 'differential-mutation'] : ['crap-diff'];
  const checks: [string, GateName[]][] = [[stemOf(scope), staticGates(detection)]];
  return projects.length ? [...checks, [`${stemOf(scope)}-tests`, tested]] : checks;
}

export function staticGates({ surveys }: Detection): GateName[] {
  return [...(surveys.length ? (['handoff-gate', 'ontology-check'] as const) : []), 'arch-fitness', 'test-integrity'];
}

/** Each project of a monorepo gets files and checks of its own. */
function stemOf(scope: string): string {
  return ['gatehouse', ...(scope.toLowerCase().match(/\w+/g) ?? [])].join('-');
}

/** By path. `source` is such as `OWNER/gatehouse@v1`. */
export function workflowFiles(detection: Detection, source: string): Record<string, string> {
  const stem = stemOf(detection.scope);
  const title = stem.replace('gatehouse', 'Gatehouse').replace('-', ' ');
  const action = (name: string): string => source.replace('@', `/actions/${name}@`);
  const gates = {
    name: title,
    on: { pull_request: null, merge_group: null },
    permissions: {},
    concurrency: { group: `${stem}-${expression('github.ref')}`, 'cancel-in-progress': true },
    jobs: jobsOf(detection, source, action),
  };
  const recheck = {
    name: `${title} recheck`,
    on: {
      pull_request_review: { types: ['submitted', 'dismissed'] },
      issue_comment: { types: ['created', 'edited', 'deleted'] },
    },
    permissions: {},
    jobs: {
      recheck: {
        if: RECHECK_CONDITION,
        'runs-on': RUNNER,
        'timeout-minutes': 60,
        permissions: { actions: 'write', 'pull-requests': 'read' },
        steps: [{ uses: action('recheck'), with: { workflow: `${stem}.yml` } }],
      },
    },
  };
  const why =
    '# Runs the gates again when an approval is given or withdrawn. It must never check out or run any code.\n';
  return {
    [`.github/workflows/${stem}.yml`]: yamlOf(gates),
    [`.github/workflows/${stem}-recheck.yml`]: why + yamlOf(recheck),
  };
}

function jobsOf(detection: Detection, source: string, action: (name: string) => string): object {
  const { head, scope, projects } = detection;
  const place = scope ? { 'working-directory': literal(scope) } : undefined;
  const readingSteps = (gates: GateName[]): Step[] => [
    checkout(),
    { uses: source, with: { gates: gates.join(', '), ...place } },
  ];
  // A gate's own action brings its Node, whichever one the project pins.
  const testingSteps = (gates: GateName[]): Step[] => [
    checkout(head.has('.gitmodules') ? { submodules: 'recursive' } : {}),
    ...coverageSteps(head, projects),
    ...gates.map((gate, index) => ({
      uses: action(gate),
      if: index > 0 ? expression('!cancelled()') : undefined,
      with: place,
    })),
  ];
  const jobs = checksOf(detection).map(([name, gates]) => [
    name,
    {
      'runs-on': RUNNER,
      permissions: { contents: 'read', 'pull-requests': 'write' },
      steps: gates.includes('crap-diff') ? testingSteps(gates) : readingSteps(gates),
    },
  ]);
  return Object.fromEntries(jobs);
}

function checkout(inputs: object = {}): Step {
  return { uses: 'actions/checkout@v7', with: { 'persist-credentials': false, ...inputs } };
}

function expression(text: string): string {
  return `\${{ ${text} }}`;
}
