import { refuseLinks } from '../change/disk-path.js';
import { findRepository } from '../change/repository.js';
import { CannotCheck, messageOf, type Report } from '../finding.js';
import type { Gate } from '../gate.js';
import { gitSettings } from '../github/clone.js';
import { type Job, readJob } from '../github/job.js';
import { platformOf } from '../github/platform.js';
import { GATES } from '../suite/gates.js';
import { BadUsage, type Request } from '../suite/request.js';
import { EXIT_CODES, runSuite, unchecked } from '../suite/run.js';
import { annotationsOf } from './annotations.js';
import { readInputs } from './inputs.js';
import { type Outcome, publish } from './publish.js';
import { annotate, log } from './runner.js';
import { type Secrets, takeSecrets } from './secrets.js';

/** One gate's action, or with no name the root action. Resolves to the exit code. */
export async function runAction(name?: string): Promise<number> {
  const secrets = takeSecrets();
  const warnings: string[] = [];
  const warn: Job['warn'] = (message) => warnings.push(secrets.redact(message));
  const gate = GATES.find((each) => each.name === name);
  const known: Omit<Outcome, 'report'> = { started: Date.now() };
  const judged = await judge(gate, secrets, warn, known).catch((error: unknown) => {
    const gates = known.inputs?.gates ?? (gate ? [gate] : []);
    return unchecked(gates, error instanceof BadUsage ? new CannotCheck(error.message) : error);
  });
  const report = JSON.parse(secrets.redact(JSON.stringify(judged))) as Report;
  const failure = await publish({ ...known, report }).catch(messageOf);
  if (failure) annotate({ severity: 'error', title: 'Gatehouse could not write its report', text: [failure] });
  for (const annotation of annotationsOf(report, warnings)) annotate(annotation);
  return EXIT_CODES[failure ? 'error' : report.verdict];
}

/** Fills in `known` as it goes, so that a run which stops early is still reported as far as it can be. */
async function judge(
  gate: Gate | undefined,
  { env, token, redact }: Secrets,
  warn: Job['warn'],
  known: Omit<Outcome, 'report'>,
): Promise<Report> {
  const inputs = readInputs(env, gate);
  known.inputs = inputs;
  const job = readJob(env, token, warn);
  known.job = job;
  const { gates, workspace, directory } = inputs;
  // Behind a link, the gates would judge another folder, under another policy.
  refuseLinks(workspace, directory);
  if (job.event === 'push' && job.payload.deleted) return skipped(gates, 'nothing to check: the push deletes a branch');
  // In a container the workspace belongs to another user, and actions/checkout vouches for it only during its own step.
  Object.assign(process.env, gitSettings([workspace, directory].map((dir) => ['safe.directory', dir])));
  // Our code loads while git works.
  const [{ platform, options }] = await Promise.all([
    findRepository(directory).then((repository) => platformOf(job, repository, inputs.options), withAdvice),
    import('../suite/judge.js'),
    ...gates.map((each) => each.load()),
  ]);
  const observe: Request['observe'] = (change, policy) => Object.assign(known, { change, comment: policy.comment });
  return runSuite({ directory, gates, platform, options, observe, progress: (line) => log(redact(line)) });
}

function withAdvice(error: unknown): never {
  throw new CannotCheck(`${messageOf(error)} This step needs git, and actions/checkout before it.`);
}

function skipped(gates: readonly Gate[], reason: string): Report {
  const report = unchecked(gates, new CannotCheck(reason));
  return { ...report, verdict: 'skipped', gates: report.gates.map((each) => ({ ...each, verdict: 'skipped' })) };
}
