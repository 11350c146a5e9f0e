import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import type { Field } from '../field.js';
import type { Progress, Standing } from '../model.js';
import { rules as shared } from '../rules.js';
import { autonomyFindings } from './autonomy.js';
import { openRunbookSteps, panelErrors, unbackedProgress } from './claims.js';
import { editedContract, removedContracts } from './edits.js';
import { branchOf, FRONTMATTER_FIX, isExpress, levelOf, readFeature } from './feature.js';
import { fixFindings } from './fixes.js';
import { type Handoff, stageOf } from './handoff.js';
import { editedHandoffs } from './handoff-edits.js';
import type { Dae, Feature } from './layout.js';
import { roadmapPosition } from './roadmap.js';
import { rules } from './rules.js';
import { lastRequired, stagesOf, VERIFY } from './stages.js';

export async function progressOf(
  dae: Dae,
  snapshot: Snapshot,
  feature: Feature,
  standing: Standing,
): Promise<Progress> {
  const { change } = dae;
  const { fields, handoffs, records, findings, isUnreadable } = await readFeature(snapshot, feature);
  const level = levelOf(fields);
  const branch = branchOf(feature, fields);
  const isHead = snapshot === change.head;
  const through = isExpress(fields) ? 0 : lastDue(dae, handoffs, standing);
  const [notes, ...others] = await Promise.all([
    isHead ? roadmapPosition(dae, feature, fields) : [],
    unbackedProgress(snapshot, feature, records),
    through >= VERIFY ? openRunbookSteps(snapshot, feature) : [],
    isHead ? editedHandoffs(dae, feature, handoffs) : [],
    isHead ? editedContract(change, feature, records) : [],
  ]);
  findings.push(...others.flat());
  if (fields) findings.push(...autonomyFindings(dae, feature, fields, standing === 'delivered'));
  if (standing !== 'open') {
    findings.push(...panelErrors(handoffs, records, level === 'low'));
    if (!isUnreadable) findings.push(...undeliverable(feature, fields));
  }
  return {
    stages: isExpress(fields) && !records.length ? [] : stagesOf(dae, feature, through, level),
    records,
    findings,
    status: fields?.get('status').text,
    // Work that aims at the feature's branch reaches the trunk from there.
    branch: branch === change.platform.target ? undefined : branch,
    notes: isExpress(fields) ? [`${feature.id} takes the express lane, which needs no handoffs.`, ...notes] : notes,
  };
}

/** Closed fix records, and features that the change removes. */
export async function projectProgress(dae: Dae, snapshot: Snapshot): Promise<Draft[] | undefined> {
  const parts = await Promise.all([
    fixFindings(dae, 'handoff', snapshot),
    snapshot === dae.change.head ? removedContracts(dae) : undefined,
  ]);
  return parts.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}

/** A stacked pull request, which aims at another branch than the default, needs only what it claims. */
function lastDue({ change, policy }: Dae, handoffs: Handoff[], standing: Standing): number {
  if (standing === 'open') return 0;
  const { target, defaultBranch } = change.platform;
  if (standing === 'finished' || !target || !defaultBranch || target === defaultBranch) return lastRequired(policy);
  const claims = handoffs.flatMap(({ fields }) => (fields?.get('status').choice === 'complete' ? [fields] : []));
  const claimed = claims.reduce((most, fields) => Math.max(most, Number(stageOf(fields)) || 0), 0);
  return Math.min(claimed, lastRequired(policy));
}

function undeliverable({ id, file }: Feature, fields: Field | undefined): Draft[] {
  if (!fields) {
    const message = `${id} has no \`feature.md\` with frontmatter, so its status, branch and autonomy cannot be checked.`;
    return [{ rule: shared.ontology.unreadable, file, message, fix: FRONTMATTER_FIX }];
  }
  const status = fields.get('status');
  if (status.choice !== 'parked') return [];
  const message = `${id} is parked, so it cannot be delivered.`;
  const fix = 'Have the feature made ready, with an `autonomy_level`, before any of its code is merged.';
  return [{ rule: rules.handoff.parked, file, line: status.line, subject: id, message, fix }];
}
