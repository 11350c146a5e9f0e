import { isDeepStrictEqual } from 'node:util';
import type { ChangedFile } from '../../change/diff.js';
import type { Draft } from '../../finding.js';
import { valueAt } from '../../policy/manifest.js';
import type { Project } from '../model.js';
import { rules } from '../rules.js';
import { exportedAt, isRecordPath } from './layout.js';
import type { AgadRecord, Exported } from './record.js';
import { replay } from './replay.js';

/** What the base's record holds is history, up to its first fault, which may be repaired. */
export async function historyIntact(project: Project, { path, basePath }: ChangedFile): Promise<Draft[]> {
  const { base, head } = project.change;
  if (basePath === undefined || !isRecordPath(project, basePath)) return [];
  const faults: Draft[] = [];
  const [before, after] = await Promise.all([
    exportedAt(base, basePath),
    isRecordPath(project, path) ? exportedAt(head, path, faults) : undefined,
  ]);
  if (!before?.record || faults.length) return [];
  const [line, what] = after?.record
    ? (rewritten(before, before.record, after, after.record) ?? [])
    : [1, 'removes the record'];
  if (!what) return [];
  const fix = 'Restore what the base has. Append new events, and give a changed contract a new revision.';
  return [
    {
      rule: rules.handoff.logRewritten,
      file: path,
      line,
      message: `History may only grow, but the change ${what}.`,
      fix,
    },
  ];
}

function rewritten(
  before: Exported,
  old: AgadRecord,
  after: Exported,
  now: AgadRecord,
): [line: number, what: string] | undefined {
  if (old.change_id !== now.change_id) return [after.lineOf('change_id'), 'gives the record another id'];
  const events = old.events.slice(0, replay(old).breach?.index);
  const index = events.findIndex((event, at) => !isDeepStrictEqual(event, now.events[at]));
  if (index >= 0) return [after.lineOf('events', index), `edits or removes event ${index + 1}`];

  const approvals = (all: unknown[]): unknown[] =>
    all.filter((event) => valueAt(event, ['type']) === 'approve_contract');
  const approved = new Set(approvals(events).map((event) => valueAt(event, ['revision'])));
  for (const contract of old.contracts.filter(({ revision }) => approved.has(revision))) {
    const at = now.contracts.findIndex(({ revision }) => revision === contract.revision);
    if (!isDeepStrictEqual(contract, now.contracts[at]))
      return [after.lineOf('contracts', at), `edits or removes the approved revision ${contract.revision}`];
  }
  const isReapproved = approvals(now.events).length > approvals(events).length;
  const isRescoped = approved.size > 0 && before.scope && !isDeepStrictEqual(before.scope, after.scope);
  return isRescoped && !isReapproved ? [1, 'alters the scope with no new approval of the contract'] : undefined;
}
