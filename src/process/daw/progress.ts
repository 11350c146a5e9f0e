import type { Commit } from '../../change/commits.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { attempt } from '../attempt.js';
import { watched } from '../drift.js';
import type { Progress, Project, Stage, StageRecord, Standing } from '../model.js';
import { closeoutFindings, quickFixFindings } from './closeout.js';
import { ownCommits } from './delivery.js';
import { type Document, isPlaceholder, readDocument } from './document.js';
import { codeIn, stagesOf } from './stages.js';
import { documentAt, isSplit, type Kind, type Ticket } from './ticket.js';
import { testGaps, verdictGaps, verdictOf } from './verdict.js';

export interface Daw extends Project {
  delivered: Ticket[];
}

export async function progressOf(daw: Daw, snapshot: Snapshot, ticket: Ticket, standing: Standing): Promise<Progress> {
  if (await isSplit(snapshot, ticket)) return { stages: [], records: [], findings: [], status: 'split' };
  const commits = standing === 'delivered' ? await daw.change.commits() : [];
  const stages = stagesOf(daw.root, ticket, standing !== 'open', isLatest(daw, ticket, commits));
  const findings: Draft[] = [];
  const read = stages.map(async ({ id, kind }) => {
    const file = ticket.documents[kind];
    const document = file && (await attempt(findings, snapshot.derive(file, readDocument)));
    return document ? [recordOf(id, kind, document)] : [];
  });
  const progress: Progress = { stages, records: (await Promise.all(read)).flat(), findings, status: ticket.tier };
  if (standing !== 'delivered') return progress;

  const own = ownCommits(commits, ticket, daw.delivered);
  findings.push(...closeoutFindings(daw, ticket, own));
  if (ticket.tier !== 'QUICK-FIX') return withCode(daw, progress, own);
  const isIn = (some: Commit[], path: string): boolean =>
    some.some(({ files }) => files.some((file) => file.path === path));
  findings.push(...(await quickFixFindings(daw, ticket, (path) => isIn(own, path) || !isIn(commits, path))));
  return progress;
}

function recordOf(stage: string, kind: Kind, document: Document): StageRecord {
  const verdict = kind === 'sast' || kind === 'verify' ? verdictOf(document) : undefined;
  const gaps = kind === 'sast' || kind === 'verify' ? verdictGaps(verdict) : kind === 'tests' ? testGaps(document) : [];
  if (document.lines.every(({ text, heading }) => heading || isPlaceholder(text)) && !verdict)
    gaps.unshift({ text: 'its document is empty' });
  return {
    stage,
    file: document.file,
    line: verdict?.line,
    verdict: gaps.length ? 'fail' : 'pass',
    gaps,
    pin: 'touched',
  };
}

/** Where tickets follow one another in one change, the reports of the last speak for the code. */
function isLatest(daw: Daw, ticket: Ticket, commits: Commit[]): boolean {
  const reporters = (commit: Commit): Ticket[] =>
    daw.delivered.filter(({ id }) =>
      commit.files.some(({ path }) => documentAt(daw, path)?.id === id && /\/(sast|verify)-[^/]*$/.test(path)),
    );
  const last = daw.delivered.length > 1 ? commits.map(reporters).findLast((tickets) => tickets.length) : undefined;
  return last?.includes(ticket) ?? true;
}

/** The ticket's first commit of production code is a stage, which follows the spec. */
async function withCode(daw: Daw, progress: Progress, commits: Commit[]): Promise<Progress> {
  for (const commit of commits) {
    const [file] = commit.parents.length > 1 ? [] : await watched(daw, commit.files, codeIn(daw.root));
    if (!file) continue;
    const stage: Stage = { id: 'code', label: 'Code', required: false, after: ['spec'], remedy: 'Write the code.' };
    const record: StageRecord = { stage: stage.id, file, commit: commit.id, verdict: 'pass' };
    const at = progress.stages.findIndex(({ id }) => id === 'threat') + 1;
    return { ...progress, stages: progress.stages.toSpliced(at, 0, stage), records: [...progress.records, record] };
  }
  return progress;
}
