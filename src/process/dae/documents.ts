import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { AUTONOMY_LEVELS } from '../../policy/sections/process.js';
import { isComplete } from '../checks/complete.js';
import type { Field } from '../field.js';
import { readFrontmatter } from '../frontmatter.js';
import { readLines } from '../markdown.js';
import type { StageRecord } from '../model.js';
import { parsed } from '../reading.js';
import { FRONTMATTER_FIX } from './feature.js';
import { FileCheck, KEBAB } from './file-check.js';
import { CHECKPOINTS, type Handoff, stageOf } from './handoff.js';
import { bareSlug, type Feature } from './layout.js';
import { rules } from './rules.js';
import { PIPELINE } from './stages.js';

const STATUSES = ['parked', 'ready', 'in-progress', 'done', 'merged-unverified'];
const MAX_SLUG = 50;
const HANDOFF_KEYS = [
  'skill',
  'agent_id',
  'started',
  'ended',
  'artifacts',
  'human_action_needed',
  'recommended_next',
  'status',
];

/** Each may be a key of the frontmatter or a heading of the body. */
const INTAKE: Record<string, RegExp> = {
  title: /^# /,
  outcome: /^#+ \W*outcome/i,
  source_links: /\bsources?\b/i,
  scope: /^#+ \W*(in )?scope/i,
};

/** About `feature.md`, and the documents that the checkpoints in `records` should have left. */
export async function documentFindings(
  snapshot: Snapshot,
  feature: Feature,
  fields: Field | undefined,
  records: StageRecord[],
): Promise<Draft[]> {
  const check = new FileCheck(feature.file);
  const text = (await snapshot.readIfPresent(feature.file)) ?? '';
  const { missingDocument, missingField } = rules.ontology;
  if (fields) checkFeature(check, feature, fields, text);
  else if (text.trim()) check.add(missingField, {}, '`feature.md` has no frontmatter.', FRONTMATTER_FIX);
  else {
    const message = `${feature.id} has no \`feature.md\`, or an empty one.`;
    check.add(missingDocument, {}, message, FRONTMATTER_FIX, { identity: 'feature.md' });
  }

  for (const { number, document } of PIPELINE) {
    if (!document || !isComplete(records, String(number)) || snapshot.has(`${feature.folder}/${document}`)) continue;
    const message = `CP${number} is complete, but \`${document}\` is not there.`;
    check.add(missingDocument, {}, message, `Commit ${feature.folder}/${document}.`, { subject: document });
  }
  return check.findings;
}

function checkFeature(check: FileCheck, { id }: Feature, fields: Field, text: string): void {
  const isParked = fields.get('status').choice === 'parked';
  check.needs(fields, ['slug', 'status', ...(isParked ? [] : ['autonomy_level'])]);
  check.oneOf(fields, 'status', STATUSES);
  check.oneOf(fields, 'autonomy_level', AUTONOMY_LEVELS);
  check.oneOf(fields, 'assignee', ['human', 'local', 'cloud']);
  check.oneOf(fields.get('gate_profile'), 'front', ['auto', 'bundled']);
  check.oneOf(fields.get('gate_profile'), 'verify', ['light', 'standard', 'heavy', 'auto']);

  const headings = readLines(text).flatMap((line) => (line.heading ? [line.text.trim()] : []));
  const isGiven = ([key, heading]: [string, RegExp]): boolean =>
    fields.get(key).exists || headings.some((each) => heading.test(each));
  const missing = Object.entries(INTAKE).flatMap((entry) => (isGiven(entry) ? [] : entry[0]));
  check.lacks(fields, missing, 'warning');
  checkSlug(check, id, fields.get('slug'));
}

function checkSlug(check: FileCheck, id: string, field: Field): void {
  const slug = bareSlug(field.text ?? '');
  if (field.isBlank) return;
  if (slug !== bareSlug(id)) {
    const message = `\`slug\` is ${field.shown}, which is not the folder's name.`;
    check.add(rules.ontology.slug, field, message, `Set \`slug: ${bareSlug(id)}\`, or rename the folder.`);
  } else if (!KEBAB.test(slug) || !/^[a-z]/.test(slug) || slug.length > MAX_SLUG) {
    const fix = `Use at most ${MAX_SLUG} characters of lower-case ASCII words and hyphens, the first a letter, here and for the folder.`;
    check.add(rules.ontology.slug, field, `The slug ${field.shown} is malformed.`, fix);
  }
}

export function handoffFindings({ file, fields }: Handoff): Draft[] {
  const check = new FileCheck(file);
  if (!fields) {
    const fix = 'If it should count for a checkpoint, open it with frontmatter.';
    check.add(rules.ontology.missingField, {}, 'This handoff has no metadata, so it proves nothing.', fix, {
      severity: 'notice',
    });
    return check.findings;
  }
  if (!stageOf(fields)) {
    check.illegal(fields.get('checkpoint'), 'checkpoint', `one of ${CHECKPOINTS.join(', ')} with no remark, or null`);
  }
  check.lacks(
    fields,
    HANDOFF_KEYS.filter((key) => !fields.get(key).exists),
    'warning',
  );
  for (const criterion of fields.get('exit_criteria').items) {
    const needsEvidence = criterion.get('verified_by').word === 'tool' && criterion.get('met').flag;
    if (!needsEvidence || !criterion.get('evidence').isBlank) continue;
    const message = `The criterion ${criterion.get('criterion').shown} is verified by a tool, but has no \`evidence\`.`;
    check.add(rules.ontology.missingField, criterion, message, "Add the tool's output.", { severity: 'warning' });
  }
  return check.findings;
}

/** Of the documents whose frontmatter no other rule of this gate reads. */
export async function brokenFrontmatter(snapshot: Snapshot, { folder }: Feature): Promise<Draft[]> {
  const findings: Draft[] = [];
  const files = ['plan.md', 'runbook.md'].map((name) => `${folder}/${name}`);
  await Promise.all(files.map((file) => parsed(snapshot, file, readFrontmatter, findings)));
  return findings;
}
