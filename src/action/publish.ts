import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Change } from '../change/change.js';
import { GATE_NAMES, type Report } from '../finding.js';
import type { Job } from '../github/job.js';
import { type Digest, digestsOf, type Linker } from '../report/digest.js';
import { toJson } from '../report/json.js';
import { link } from '../report/markdown/escape.js';
import { fitted, SUMMARY } from '../report/markdown.js';
import { pathInUrl } from '../report/plain.js';
import { render } from '../report/text.js';
import type { Inputs } from './inputs.js';
import { OUTPUTS } from './outputs.js';
import { setOutput } from './runner.js';

/** A run that has its report. What it did not get far enough to learn is absent. */
export interface Outcome {
  report: Report;
  started: number;
  inputs?: Inputs;
  job?: Job;
  change?: Change;
  /** The policy's `comment`. */
  comment?: string;
}

/** Everything but the annotations. */
export async function publish(outcome: Outcome): Promise<void> {
  const { report, inputs, job } = outcome;
  const { GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temp, NO_COLOR: colourless } = process.env;
  process.stdout.write(render(report, { colour: !colourless }));
  const file = join(mkdtempSync(join(temp || tmpdir(), 'gatehouse-')), 'report.json');
  writeFileSync(file, toJson(report));
  for (const output of OUTPUTS) {
    const value = output.value(report, file);
    if (value !== undefined) setOutput(output.name, value);
  }
  const digests = digestsOf(report, linker(outcome));
  if (summary) writeFileSync(summary, fitted(digests, SUMMARY));
  if (job && isCommentWanted(outcome, job)) await postComment(outcome, job, digests);
  if (inputs?.sarifFile) {
    mkdirSync(dirname(inputs.sarifFile), { recursive: true });
    // The change may have put a link there.
    rmSync(inputs.sarifFile, { force: true });
    writeFileSync(inputs.sarifFile, await (await import('../report/sarif.js')).render(report));
  }
}

function isCommentWanted({ inputs, comment }: Outcome, job: Job): boolean {
  const choice = inputs?.comment ?? comment ?? 'auto';
  return choice === 'always' || (choice === 'auto' && !job.underAct && job.payload.pull_request !== undefined);
}

async function postComment({ report, inputs, started }: Outcome, job: Job, digests: Digest[]): Promise<void> {
  const { run, attempt, serverUrl, repository, payload, sha } = job;
  const shard = inputs?.options.shard && `shard ${inputs.options.shard}`;
  // An empty section on the policy takes the place of an earlier run's.
  const blank = digestsOf({ ...report, gates: [{ gate: 'policy', verdict: 'skipped', findings: [], details: {} }] });
  const sections = [...digests, ...(digests.some(({ gate }) => gate === 'policy') ? [] : blank)].map((digest) => {
    const part = [digest.part, digest.gate === 'differential-mutation' && shard].filter(Boolean).join(', ');
    return { ...digest, part, run, attempt, started };
  });
  const commit = payload.pull_request?.head?.sha ?? sha;
  const details = link('Job summary and log', `${serverUrl}/${repository}/actions/runs/${run}`);
  const footer = `${commit ? `For ${commit.slice(0, 7)} · ` : ''}${details} · \`gatehouse explain RULE\` explains a rule`;
  const shared = sections.length <= GATE_NAMES.length || sections.some(({ part }) => part);
  await (await import('../github/comment.js')).comment(job, { sections, footer, shared });
}

/** Links lead to the commit that was judged, or to the base for what the change removed. */
function linker({ job, change }: Outcome): Linker | undefined {
  const head = change?.platform.head ?? job?.sha;
  if (!job || !change || !head) return undefined;
  return ({ file, line }, kind) => {
    const old = kind === 'repaired' || !change.head.has(file) ? change.basePath(file) : undefined;
    if (old === undefined && !change.head.has(file)) return undefined;
    const place = old === undefined ? `${head}/${pathInUrl(file)}` : `${change.baseCommit}/${pathInUrl(old)}`;
    // GitHub renders Markdown files, and then has no lines to point at.
    return `${job.serverUrl}/${job.repository}/blob/${place}${/\.(md|mdx|markdown)$/i.test(file) ? '?plain=1' : ''}#L${line}`;
  };
}
