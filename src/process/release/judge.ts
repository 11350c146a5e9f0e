import type { Draft } from '../../finding.js';
import { type Agenda, agendaOf, type Entry } from '../agenda.js';
import { independentRecords } from '../checks/independent.js';
import { unplannedCode } from '../checks/unplanned.js';
import { shortId, subjectOf } from '../commits.js';
import { judgeProgress } from '../judge.js';
import type { Case, Context } from '../model.js';
import { rules } from '../rules.js';
import { quoted } from '../wording.js';
import { changesOf } from './changes.js';
import type { Part } from './parts.js';

/** A work item as one part of a release delivered it. */
interface Delivery {
  part: Part;
  delivered: Case;
  /** Judged by its records alone, at the same commit. */
  audited: Case;
}

/**
 * Records and documents are judged as they stand now. What depends on a pull request's own commits and files is judged
 * on the part that brought it, so that one feature's code does not make another's verification stale.
 */
export async function judgeRelease(
  context: Context,
  agenda: Agenda,
  parts: Part[],
): Promise<{ entries: Entry[]; cases: Case[]; findings: Draft[] }> {
  const findings: Draft[] = [];
  const deliveries = new Map<string, Delivery>();
  for await (const { part, change } of changesOf(context, parts)) {
    const own = { change, policy: context.policy };
    const ownAgenda = await agendaOf(own);
    findings.push(...(await unplannedCode(own, ownAgenda)).map((finding) => inPart(part, finding)));
    for (const entry of ownAgenda.head.filter(({ standing }) => standing === 'delivered')) {
      const delivered = await judgeProgress(own, change.head, entry);
      const audited = await judgeProgress(own, change.head, { ...entry, standing: 'finished' });
      deliveries.set(entry.item.file, { part, delivered, audited });
    }
  }

  const entries = await entriesOf(context, agenda, deliveries);
  const cases = await Promise.all(
    entries.map((entry) =>
      judgeProgress(context, context.change.head, {
        ...entry,
        standing: entry.standing === 'open' ? 'open' : 'finished',
      }),
    ),
  );
  for (const [file, delivery] of deliveries) {
    const now = cases.find(({ item }) => item.file === file);
    findings.push(...faultsOf(delivery, now).map((finding) => inPart(delivery.part, finding)));
  }
  return { entries, cases, findings };
}

/** A part may deliver an item by its branch's name alone, which the release as a whole does not show. */
async function entriesOf({ change }: Context, agenda: Agenda, deliveries: Map<string, Delivery>): Promise<Entry[]> {
  const carried = await Promise.all(
    agenda.readers.map(async (reader) =>
      (await reader.items(change.head))
        .filter(({ file }) => deliveries.has(file))
        .map((item): Entry => ({ reader, item, standing: 'delivered' })),
    ),
  );
  return [...carried.flat(), ...agenda.head.filter(({ item }) => !deliveries.has(item.file))];
}

/** What only a delivery can get wrong. `now` is absent for an item that is gone: removing it excuses nothing. */
function faultsOf({ delivered, audited }: Delivery, now: Case | undefined): Draft[] {
  if (!now) return delivered.findings;
  const keyOf = ({ rule, file, message }: Draft): string => `${rule.id} ${file} ${message}`;
  const aboutRecords = new Set(audited.findings.map(keyOf));
  const isRenewed = ({ rule, subject }: Draft): boolean =>
    rule === rules.handoff.stale && latestRecord(delivered, subject) !== latestRecord(now, subject);
  return delivered.findings.filter((finding) => !aboutRecords.has(keyOf(finding)) && !isRenewed(finding));
}

/** Tells a stage's records apart. A report that gains a round has it on another line, or names another commit. */
function latestRecord({ stages, records }: Case, stageId: string | undefined): string {
  const stage = stages.find(({ id }) => id === stageId);
  const record = stage && independentRecords(stage, records).at(-1);
  return `${record?.file} ${record?.pin && record.line}`;
}

function inPart({ kind, last }: Part, finding: Draft): Draft {
  if (kind === 'uncommitted') return finding;
  return {
    ...finding,
    identity: `${last.id} ${finding.identity ?? finding.subject ?? finding.message}`,
    message: `As of ${shortId(last)} (${quoted(subjectOf(last))}): ${finding.message}`,
  };
}
