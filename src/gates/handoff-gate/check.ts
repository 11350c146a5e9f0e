import { plural } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';
import { type Agenda, agendaOf, NO_METHODOLOGY, projectFindings } from '../../process/agenda.js';
import { completeStages } from '../../process/checks/complete.js';
import { unplannedCode } from '../../process/checks/unplanned.js';
import { judgeProgress, pipelineOf } from '../../process/judge.js';
import { listed } from '../../process/wording.js';

/** More than this would bury the findings. `gatehouse status` shows them all. */
const PIPELINES_SHOWN = 10;

export async function check(context: GateContext): Promise<GateResult> {
  const { head, base } = context.change;
  const agenda = await agendaOf(context);
  if (!agenda.readers.length) return { skipped: NO_METHODOLOGY };
  const [cases, baseCases, project, unplanned] = await Promise.all([
    Promise.all(agenda.head.map((entry) => judgeProgress(context, head, entry))),
    Promise.all(agenda.base.map((entry) => judgeProgress(context, base, entry))),
    projectFindings(context, agenda, 'handoff'),
    unplannedCode(context, agenda),
  ]);
  if (!cases.length && !project && !unplanned.length) {
    return { skipped: 'nothing to check: the change touches no work item and no production code' };
  }
  return {
    findings: [...cases.flatMap(({ findings }) => findings), ...(project?.head ?? []), ...unplanned],
    baseFindings: [...baseCases.flatMap(({ findings }) => findings), ...(project?.base ?? [])],
    summary: summaryOf(agenda),
    exhibits: cases
      .slice(0, PIPELINES_SHOWN)
      .flatMap((each) => [
        ...(each.stages.length ? [pipelineOf(each)] : []),
        ...(each.notes ?? []).map((text) => ({ kind: 'note' as const, text })),
      ]),
    details: { items: cases.map((each) => ({ id: each.item.id, complete: completeStages(each) })) },
  };
}

function summaryOf({ head }: Agenda): string {
  const delivered = head.filter(({ standing }) => standing === 'delivered').map(({ item }) => item.id);
  const others = head.length - delivered.length;
  const read = others ? `; read ${plural(others, delivered.length ? 'other work item' : 'work item')}` : '';
  return `delivers ${listed(delivered) || 'no work item'}${read}`;
}
