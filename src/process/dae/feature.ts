import type { Snapshot } from '../../change/snapshot.js';
import { textOrEmpty } from '../../code/unreadable.js';
import { type Draft, Unreadable } from '../../finding.js';
import { AUTONOMY_LEVELS, type AutonomyLevel } from '../../policy/sections/process.js';
import type { Field } from '../field.js';
import { readFrontmatter } from '../frontmatter.js';
import type { StageRecord } from '../model.js';
import { parsed, unreadable } from '../reading.js';
import { type Handoff, handoffsOf, recordsOf } from './handoff.js';
import { allFeatures, bareSlug, type Dae, type Feature } from './layout.js';

export const FRONTMATTER_FIX = 'Open the file with `slug`, `status` and `autonomy_level` between two `---` lines.';

const SHARED_BRANCHES = ['main', 'master', 'develop', 'trunk'];

/** The frontmatter of `feature.md`. `findings` hears of a file that is there and unreadable. */
export async function fieldsOf(
  snapshot: Snapshot,
  { file }: Feature,
  findings: Draft[] = [],
): Promise<Field | undefined> {
  return parsed(snapshot, file, readFrontmatter, findings);
}

/** What both gates start from. `findings` are about its misnamed and unreadable files. */
export async function readFeature(
  snapshot: Snapshot,
  feature: Feature,
): Promise<{ fields?: Field; handoffs: Handoff[]; records: StageRecord[]; findings: Draft[]; isUnreadable: boolean }> {
  const findings = misnamed(snapshot, feature);
  const [fields, handoffs] = await Promise.all([
    fieldsOf(snapshot, feature, findings),
    handoffsOf(snapshot, feature, findings),
  ]);
  const isUnreadable = findings.some(({ file }) => file === feature.file);
  return { fields, handoffs, records: recordsOf(handoffs), findings, isUnreadable };
}

/** Nothing for a trunk, which many features share and no pull request comes from. */
export function branchOf({ id }: Feature, fields: Field | undefined): string | undefined {
  const branch = fields?.get('branch').text ?? bareSlug(id);
  return SHARED_BRANCHES.includes(branch) ? undefined : branch;
}

export function levelOf(fields: Field | undefined): AutonomyLevel | undefined {
  return AUTONOMY_LEVELS.find((level) => level === fields?.get('autonomy_level').choice);
}

export function isExpress(fields: Field | undefined): boolean {
  return fields?.get('gate_profile').get('lane').choice === 'express';
}

/** The features whose folder name or `feature.md` holds any of the words. Far cheaper than parsing them all. */
export async function featuresMentioning(dae: Dae, snapshot: Snapshot, words: string[]): Promise<Feature[]> {
  if (!words.length) return [];
  const features = allFeatures(dae, snapshot);
  const texts = await snapshot.store.once(snapshot, 'feature texts', () =>
    Promise.all(features.map(({ file }) => textOrEmpty(snapshot, file))),
  );
  return features.filter(({ id }, index) => words.some((word) => id.includes(word) || texts[index]?.includes(word)));
}

const DOCUMENT = /^(feature|acs|spec|plan|progress|runbook)\.md$|^handoffs\//i;

/** `Spec.md` serves on a Mac. Passed over here, it would look like a spec that is not written yet. */
function misnamed(snapshot: Snapshot, { folder }: Feature): Draft[] {
  return snapshot.under(folder).flatMap((path) => {
    const name = DOCUMENT.exec(path.slice(folder.length + 1))?.[0];
    if (!name || name === name.toLowerCase()) return [];
    return [unreadable(new Unreadable(path, `"${name}" must be spelt "${name.toLowerCase()}"`))];
  });
}
