import type { Snapshot } from '../../change/snapshot.js';
import { textOrEmpty } from '../../code/unreadable.js';
import type { Draft } from '../../finding.js';
import { type Data, isMap } from '../../policy/schema.js';
import { duplicates } from '../checks/closure.js';
import type { Item, Node, Project, Trace } from '../model.js';
import { exportedAt, isRecordPath, recordsAt, recordsFolder } from './layout.js';

/** Each requirement of the approved contract is covered by the passing tests, or is a gap. */
export async function traceOf(snapshot: Snapshot, { file }: Item): Promise<Trace> {
  const findings: Draft[] = [];
  const exported = await exportedAt(snapshot, file, findings);
  if (!exported?.record) return { closures: [], scenarios: 0, findings };
  const { record, lineOf } = exported;
  const events = record.events.map((event): Data => (isMap(event) ? event : {}));
  const approved = events.findLastIndex(({ type }) => type === 'approve_contract');
  const tested = events.findLastIndex(
    ({ type, status }, at) => at > approved && type === 'submit_tests' && status === 'pass',
  );
  const at =
    approved < 0
      ? record.contracts.length - 1
      : record.contracts.findIndex(({ revision }) => revision === events[approved]?.revision);
  const required = (record.contracts[at]?.requirements ?? []).flatMap(({ id, statement, in_scope }, index): Node[] =>
    in_scope
      ? [{ id, kind: 'requirement', title: statement, file, line: lineOf('contracts', at, 'requirements', index) }]
      : [],
  );
  const { covered, gaps } = events[tested] ?? {};
  const node = (key: string, ids: unknown[]): Node => ({
    id: key,
    kind: 'test',
    file,
    line: lineOf('events', tested, key),
    refs: ids.filter((id) => typeof id === 'string').map((id) => ({ id })),
  });
  const covering = [
    node('covered', Array.isArray(covered) ? covered : []),
    node('gaps', isMap(gaps) ? Object.keys(gaps) : []),
  ];
  const remedy = (id: string): string =>
    `Test ${id} and list it under \`covered\`, or have the developer approve the gap.`;
  return {
    closures: [
      { required, covering, by: 'test or approved gap', remedy, pending: tested < 0 ? 'unwritten' : undefined },
    ],
    scenarios: 0,
    findings,
  };
}

/** A copy of an accepted record would vouch for new code. Only records that hold a new one's id are parsed. */
export async function duplicateIds(project: Project): Promise<Draft[]> {
  const { head, files, all } = project.change;
  const paths = head.under(recordsFolder(project)).filter((path) => isRecordPath(project, path));
  const added = await recordsAt(
    project,
    head,
    all ? paths : files.filter(({ status }) => status === 'added').map(({ path }) => path),
  );
  if (!added.length) return [];
  const isNew = new Set(added.map(({ file }) => file));
  const older = paths.filter((path) => !isNew.has(path));
  const texts = await Promise.all(older.map((path) => textOrEmpty(head, path)));
  const suspects = older.filter((_, index) => added.some(({ id }) => texts[index]?.includes(JSON.stringify(id))));
  const items = [...(await recordsAt(project, head, suspects)), ...added];
  return duplicates(items.map((item) => ({ ...item, kind: 'record' }))).filter(({ file }) => isNew.has(file));
}
