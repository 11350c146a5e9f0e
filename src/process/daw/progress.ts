import type { Commit } from '../../change/commits.js';
import type { Snapshot } from '../../change/snapshot.js';
import { conventionalRole } from '../../code/roles.js';
import type { Draft } from '../../finding.js';
import { hasFile, isMerge } from '../commits.js';
import { watched } from '../drift.js';
import type { Progress, Project, Stage, StageRecord, Standing } from '../model.js';
import { parsed } from '../reading.js';
import { closeoutFindings, quickFixFindings } from './closeout.js';
import { ownCommits } from './delivery.js';
import { type Document, isPlaceholder, readTicketDocument } from './document.js';
import { codeIn, stagesOf } from './stages.js';
import { isSplit, type Kind, type Ticket } from './ticket.js';
import { testGaps, verdictGaps, verdictOf } from './verdict.js';

export interface Daw extends Project {
  delivered: Ticket[];
}

export async function progressOf(daw: Daw, snapshot: Snapshot, ticket: Ticket, standing: Standing): Promise<Progress> {
  if (await isSplit(snapshot, ticket)) return { stages: [], records: [], findings: [], status: 'split' };
  const commits = standing === 'delivered' ? await daw.change.commits() : [];
  const stages = stagesOf(daw.root, ticket, standing !== 'open', !isSuperseded(daw, ticket, commits));
  const findings: Draft[] = [];
  const read = stages.map(async ({ id, kind }) => {
    const file = ticket.documents[kind];
    const document = file && (await parsed(snapshot, file, readTicketDocument, findings));
    return document ? [recordOf(id, kind, document)] : [];
  });
  const progress: Progress = { stages, records: (await Promise.all(read)).flat(), findings, status: ticket.tier };
  if (standing !== 'delivered') return progress;

  const own = ownCommits(commits, ticket, daw.delivered);
  findings.push(...closeoutFindings(daw, ticket, own));
  if (ticket.tier !== 'QUICK-FIX') return withCode(daw, progress, own);
  const isIn = (some: Commit[], path: string): boolean => some.some((commit) => hasFile(commit, path));
  findings.push(...(await quickFixFindings(daw, ticket, (path) => isIn(own, path) || !isIn(commits, path))));
  return progress;
}

function recordOf(stage: string, kind: Kind, document: Document): StageRecord {
  const needsVerdict = kind === 'sast' || kind === 'verify';
  const verdict = needsVerdict ? verdictOf(document, kind) : undefined;
  const isEmpty = !verdict && document.lines.every(({ text, heading }) => heading || isPlaceholder(text));
  const gaps = [
    ...(isEmpty ? [{ text: 'its document is empty' }] : []),
    ...(needsVerdict ? verdictGaps(verdict) : []),
    ...(kind === 'tests' ? testGaps(document) : []),
  ];
  return {
    stage,
    file: document.file,
    line: verdict?.line,
    verdict: gaps.length ? 'fail' : 'pass',
    gaps,
    pin: 'touched',
  };
}

/** Where tickets follow one another in one change, a later one's reports speak for the code that it brought. */
function isSuperseded(daw: Daw, ticket: Ticket, commits: Commit[]): boolean {
  const lastReport = ({ documents: { sast, verify } }: Ticket): number =>
    commits.findLastIndex((commit) => hasFile(commit, sast) || hasFile(commit, verify));
  const reported = lastReport(ticket);
  const since = ownCommits(commits.slice(reported + 1), ticket, daw.delivered);
  const hasMoreCode = since.some(({ files }) => files.some(({ path }) => conventionalRole(path) === 'production'));
  return !hasMoreCode && daw.delivered.some((other) => lastReport(other) > reported);
}

/** The ticket's first commit of production code is a stage, which follows the spec. */
async function withCode(daw: Daw, progress: Progress, commits: Commit[]): Promise<Progress> {
  for (const commit of commits) {
    const [file] = isMerge(commit) ? [] : await watched(daw, commit.files, codeIn(daw.root));
    if (!file) continue;
    const stage: Stage = { id: 'code', label: 'Code', required: false, after: ['spec'], remedy: 'Write the code.' };
    const record: StageRecord = { stage: stage.id, file, commit: commit.id, verdict: 'pass' };
    const at = progress.stages.findIndex(({ id }) => id === 'threat') + 1;
    return { ...progress, stages: progress.stages.toSpliced(at, 0, stage), records: [...progress.records, record] };
  }
  return progress;
}
