import { formerPath } from '../history.js';
import type { Selection } from '../model.js';
import { parsed } from '../reading.js';
import { branchOf, featuresMentioning, fieldsOf, isExpress } from './feature.js';
import { closesFix } from './fixes.js';
import { isHandoffIn, readHandoff, stageOf } from './handoff.js';
import { type Dae, type Feature, featureAt, featuresAt } from './layout.js';
import { IMPLEMENT } from './stages.js';

/** A feature's `status` cannot tell: it is mostly set to done after the merge. */
export async function select(dae: Dae, code: string[]): Promise<Selection> {
  if (!code.length) return { delivered: [], coversCode: true };
  const { head } = dae.change;
  const [onBranch, handedOff, isFix] = await Promise.all([byBranch(dae), byHandoff(dae), closesFix(dae)]);
  const delivered = featuresAt(
    dae,
    head,
    [...onBranch, ...handedOff].map(({ file }) => file),
  );
  const lanes = await Promise.all(delivered.map(async (feature) => isExpress(await fieldsOf(head, feature))));
  return { delivered, coversCode: lanes.includes(false) || (isFix && !delivered.length) };
}

async function byBranch(dae: Dae): Promise<Feature[]> {
  const { head, platform } = dae.change;
  if (!platform.branch || platform.squashed) return [];
  const candidates = await featuresMentioning(dae, head, [platform.branch]);
  const branches = await Promise.all(candidates.map(async (each) => branchOf(each, await fieldsOf(head, each))));
  return candidates.filter((_, index) => branches[index] === platform.branch);
}

async function byHandoff(dae: Dae): Promise<Feature[]> {
  const { head, files } = dae.change;
  const found = files.map(async ({ basePath, path }): Promise<Feature[]> => {
    const feature = formerPath({ path, basePath }) ? undefined : featureAt(dae, head, path);
    if (!feature || !isHandoffIn(feature.folder, path)) return [];
    // An unreadable one is reported with the feature that it touches.
    const fields = await parsed(head, path, readHandoff);
    return fields && Number(stageOf(fields)) >= IMPLEMENT ? [feature] : [];
  });
  return (await Promise.all(found)).flat();
}
