import { pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { MANIFEST } from '../../policy/manifest.js';
import { independent } from '../checks/independent.js';
import type { Standing, Trace } from '../model.js';
import { unbackedProgress } from './claims.js';
import { contractOf } from './contract.js';
import { brokenFrontmatter, documentFindings, handoffFindings } from './documents.js';
import { readFeature } from './feature.js';
import { fixFindings } from './fixes.js';
import { readHandoffs } from './handoff.js';
import { type Dae, type Feature, projectDocuments } from './layout.js';
import { planFindings } from './plan.js';
import { relationFindings } from './relations.js';
import { roadmapFindings } from './roadmap.js';
import { stagesOf } from './stages.js';

export async function traceOf(dae: Dae, snapshot: Snapshot, feature: Feature, standing: Standing): Promise<Trace> {
  const { fields, handoffs, records, findings, isUnreadable } = await readFeature(snapshot, feature);
  const [contract, unbacked, ...others] = await Promise.all([
    contractOf(dae, snapshot, feature, fields),
    unbackedProgress(snapshot, feature, records),
    isUnreadable ? [] : documentFindings(snapshot, feature, fields, standing === 'open' ? [] : records),
    planFindings(snapshot, feature, fields),
    relationFindings(dae, snapshot, feature, fields),
    brokenFrontmatter(snapshot, feature),
  ]);
  // handoff-gate alone speaks of independence that is merely unproven.
  const breaches = independent({ stages: stagesOf(dae, feature, 0), records }).filter((each) => !each.unverifiable);
  return {
    ...contract,
    findings: [...findings, ...contract.findings, ...others.flat(), ...handoffs.flatMap(handoffFindings)],
    alsoInHandoffGate: [...unbacked, ...breaches],
  };
}

/** The manifest, the charter, the roadmap, fix records and handoffs of no feature, as far as the change bears on them. */
export async function projectTrace(dae: Dae, snapshot: Snapshot): Promise<Draft[] | undefined> {
  const { change, root, roadmap } = dae;
  const bearsOn = (...paths: string[]): boolean => change.all || paths.some((path) => change.touches(path));
  const removesFeature = change.files.some(
    ({ basePath }) => basePath?.endsWith('/feature.md') && !change.head.has(basePath),
  );
  const parts = await Promise.all([
    fixFindings(dae, 'ontology', snapshot),
    projectHandoffs(dae, snapshot),
    bearsOn(roadmap) || removesFeature ? roadmapFindings(dae, snapshot) : undefined,
    bearsOn(pathIn(root, MANIFEST), pathIn(root, 'CHARTER.md'))
      ? (await import('./charter.js')).foundationFindings(dae, snapshot)
      : undefined,
  ]);
  return parts.some(Boolean) ? parts.flatMap((part) => part ?? []) : undefined;
}

async function projectHandoffs(dae: Dae, snapshot: Snapshot): Promise<Draft[] | undefined> {
  const files = projectDocuments(dae, snapshot, '.engineer/handoffs');
  const findings: Draft[] = [];
  const handoffs = await readHandoffs(snapshot, files, findings);
  return files.length ? [...findings, ...handoffs.flatMap(handoffFindings)] : undefined;
}
