import type { Snapshot } from '../../change/snapshot.js';
import { bothNames } from '../history.js';
import type { Project, Reader } from '../model.js';
import { decisionNumber } from './decisions.js';
import { select } from './delivery.js';
import { featuresMentioning, fieldsOf } from './feature.js';
import { allFeatures, bareSlug, type Dae, type Feature, featuresAt, layoutOf, resolveFeature } from './layout.js';
import { progressOf, projectProgress } from './progress.js';
import { lastRequired, PIPELINE } from './stages.js';

const REFERENCES = ['parent_feature', 'child_features', 'relevant_adrs'];

export async function open(project: Project): Promise<Reader> {
  const dae = await layoutOf(project);
  const { head } = dae.change;
  const ontology = (): Promise<typeof import('./trace.js')> => import('./trace.js');
  return {
    folders: dae.folders,
    remedy: 'Deliver it as a feature with its handoffs, outside the express lane, or close a fix record for it.',
    items: async (snapshot) => allFeatures(dae, snapshot),
    touched: (snapshot) => touched(dae, snapshot),
    select: (code) => select(dae, code),
    isFinished: async (item: Feature) =>
      ['done', 'merged-unverified'].includes((await fieldsOf(head, item))?.get('status').choice ?? ''),
    progress: (snapshot, item: Feature, standing) => progressOf(dae, snapshot, item, standing),
    trace: async (snapshot, item: Feature, standing) => (await ontology()).traceOf(dae, snapshot, item, standing),
    projectFindings: async (gate, snapshot) =>
      gate === 'handoff' ? projectProgress(dae, snapshot) : (await ontology()).projectTrace(dae, snapshot),
    settingsFor(stages) {
      const skipped = PIPELINE.find(({ number }) => !stages.includes(String(number)))?.number ?? Infinity;
      return skipped > 2 && skipped <= lastRequired(dae.policy) ? { handoff: { through: skipped - 1 } } : {};
    },
  };
}

/** Those that the change edits, and those with a reference that it may break. */
async function touched(dae: Dae, snapshot: Snapshot): Promise<Feature[]> {
  const { files, base, head } = dae.change;
  const paths = bothNames(files);
  const removed = featuresAt(dae, base, paths).filter(({ file }) => base.has(file) && !head.has(file));
  // A second feature with one slug makes a bare reference ambiguous.
  const namesakes = featuresAt(dae, head, paths).filter(
    ({ id, file }) => !base.has(file) && resolveFeature(allFeatures(dae, head), bareSlug(id)).length > 1,
  );
  const decisions = paths.flatMap((path) => (head.has(path) ? [] : (decisionNumber(path) ?? [])));
  const names = [...removed, ...namesakes].map(({ id }) => bareSlug(id));
  const referring = await Promise.all(
    (await featuresMentioning(dae, snapshot, [...names, ...decisions.map(String)])).map(async (feature) => {
      const fields = await fieldsOf(snapshot, feature);
      return REFERENCES.some((key) => fields?.get(key).items.length) ? [feature.file] : [];
    }),
  );
  return featuresAt(dae, snapshot, [...paths, ...referring.flat()]);
}
