import { type Draft, plural } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';
import { type Agenda, agendaOf, type Entry, NO_METHODOLOGY, projectFindings } from '../../process/agenda.js';
import { completeStages } from '../../process/checks/complete.js';
import { unplannedCode } from '../../process/checks/unplanned.js';
import { judgeProgress, pipelineOf } from '../../process/judge.js';
import type { Case } from '../../process/model.js';
import { partsOfRelease } from '../../process/release/parts.js';
import { listed } from '../../process/wording.js';

/** More than this would bury the findings. `gatehouse status` shows them all. */
const PIPELINES_SHOWN = 10;

export async function check(context: GateContext): Promise<GateResult> {
  const agenda = await agendaOf(context);
  if (!agenda.readers.length) return { skipped: NO_METHODOLOGY };
  const [{ entries, cases, findings }, baseCases, project] = await Promise.all([
    judgeHead(context, agenda),
    Promise.all(agenda.base.map((entry) => judgeProgress(context, context.change.base, entry))),
    projectFindings(context, agenda, 'handoff'),
  ]);
  if (!cases.length && !project && !findings.length) {
    return { skipped: 'nothing to check: the change touches no work item and no production code' };
  }
  return {
    findings: [...cases.flatMap((each) => each.findings), ...(project?.head ?? []), ...findings],
    baseFindings: [...baseCases.flatMap((each) => each.findings), ...(project?.base ?? [])],
    summary: summaryOf(entries),
    exhibits: cases
      .slice(0, PIPELINES_SHOWN)
      .flatMap((each) => [
        ...(each.stages.length ? [pipelineOf(each)] : []),
        ...(each.notes ?? []).map((text) => ({ kind: 'note' as const, text })),
      ]),
    details: { items: cases.map((each) => ({ id: each.item.id, complete: completeStages(each) })) },
  };
}

/** `findings` are those that belong to none of the cases. */
async function judgeHead(
  context: GateContext,
  agenda: Agenda,
): Promise<{ entries: Entry[]; cases: Case[]; findings: Draft[] }> {
  const parts = await partsOfRelease(context);
  if (parts) return (await import('../../process/release/judge.js')).judgeRelease(context, agenda, parts);
  const [cases, findings] = await Promise.all([
    Promise.all(agenda.head.map((entry) => judgeProgress(context, context.change.head, entry))),
    unplannedCode(context, agenda),
  ]);
  return { entries: agenda.head, cases, findings };
}

function summaryOf(entries: Entry[]): string {
  const delivered = entries.filter(({ standing }) => standing === 'delivered').map(({ item }) => item.id);
  const others = entries.length - delivered.length;
  const read = others ? `; read ${plural(others, delivered.length ? 'other work item' : 'work item')}` : '';
  return `delivers ${listed(delivered) || 'no work item'}${read}`;
}
