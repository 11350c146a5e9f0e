import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Change } from '../change/change.js';
import { replaceFile } from '../change/disk-path.js';
import { GATE_NAMES, type Report } from '../finding.js';
import type { Section } from '../github/comment-state.js';
import type { Job } from '../github/job.js';
import { type Digest, digestsOf } from '../report/digest.js';
import { toJson } from '../report/json.js';
import { link } from '../report/markdown/escape.js';
import { fitted, SUMMARY } from '../report/markdown.js';
import { render } from '../report/text.js';
import type { Inputs } from './inputs.js';
import { linkerOf } from './links.js';
import { OUTPUTS } from './outputs.js';
import { setOutput } from './runner.js';

const SHORT_ID_LENGTH = 7;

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
  const { report, inputs, job, change } = outcome;
  const { GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temp, NO_COLOR: colourless } = process.env;
  process.stdout.write(render(report, { colour: !colourless }));
  const file = join(mkdtempSync(join(temp || tmpdir(), 'gatehouse-')), 'report.json');
  writeFileSync(file, toJson(report));
  for (const output of OUTPUTS) {
    const value = output.value(report, file);
    if (value !== undefined) setOutput(output.name, value);
  }
  const digests = digestsOf(report, job && change && linkerOf(job, change));
  if (summary) writeFileSync(summary, fitted(digests, SUMMARY));
  if (job && isCommentWanted(outcome, job)) await postComment(outcome, job, digests);
  if (inputs?.sarifFile) {
    const sarif = await import('../report/sarif.js');
    replaceFile(inputs.workspace, inputs.sarifFile, await sarif.render(report));
  }
}

function isCommentWanted({ inputs, comment }: Outcome, job: Job): boolean {
  const choice = inputs?.comment ?? comment ?? 'auto';
  return choice === 'always' || (choice === 'auto' && !job.underAct && job.payload.pull_request !== undefined);
}

async function postComment(outcome: Outcome, job: Job, digests: Digest[]): Promise<void> {
  const sections = sectionsOf(outcome, job, digests);
  const hasEveryGate = GATE_NAMES.every((name) => sections.some(({ gate, part }) => gate === name && !part));
  const { comment } = await import('../github/comment.js');
  await comment(job, { sections, footer: footerOf(job), shared: !hasEveryGate });
}

function sectionsOf({ report, inputs, started }: Outcome, { run, attempt }: Job, digests: Digest[]): Section[] {
  const shard = inputs?.options.shard && `shard ${inputs.options.shard}`;
  // An empty section on the policy takes the place of an earlier run's.
  const blank = digestsOf({ ...report, gates: [{ gate: 'policy', verdict: 'skipped', findings: [], details: {} }] });
  const all = digests.some(({ gate }) => gate === 'policy') ? digests : [...digests, ...blank];
  return all.map((digest) => {
    const part = [digest.part, digest.gate === 'differential-mutation' && shard].filter(Boolean).join(', ');
    return { ...digest, part, run, attempt, started };
  });
}

function footerOf({ run, serverUrl, repository, payload, sha }: Job): string {
  const commit = payload.pull_request?.head?.sha ?? sha;
  const parts = [
    commit && `For ${commit.slice(0, SHORT_ID_LENGTH)}`,
    link('Job summary and log', `${serverUrl}/${repository}/actions/runs/${run}`),
    '`gatehouse explain RULE` explains a rule',
  ];
  return parts.filter(Boolean).join(' · ');
}
