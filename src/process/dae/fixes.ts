import type { Snapshot } from '../../change/snapshot.js';
import { textOrEmpty } from '../../code/unreadable.js';
import type { Draft } from '../../finding.js';
import type { Field } from '../field.js';
import { readFrontmatter } from '../frontmatter.js';
import type { ProcessGate } from '../model.js';
import { parsed } from '../reading.js';
import { rules as shared } from '../rules.js';
import { quoted } from '../wording.js';
import { FileCheck } from './file-check.js';
import { allFeatures, bareSlug, type Dae, type Feature, nameIn, projectDocuments, resolveFeature } from './layout.js';
import { rules } from './rules.js';

const STATUSES = 'investigating pinned-pending pinned fixed refined verified hardened gap-analyzed closed'.split(' ');
const SEVERITIES = ['low', 'medium', 'high', 'critical'];
const CATEGORIES = (
  'missing_ac unspecced_ac incomplete_spec inadequate_verification architecture_violation external_dependency ' +
  'no_feature none'
).split(' ');

const PLACEHOLDER = /^(tbd|todo|pending|\?+)\W*$/i;

const FIXES = '.engineer/fixes';

export async function closesFix(dae: Dae): Promise<boolean> {
  const { change } = dae;
  const closings = projectDocuments(dae, change.head, FIXES).map(async (path) => {
    const fields = change.touches(path) ? await parsed(change.head, path, readFrontmatter) : undefined;
    if (fields?.get('status').choice !== 'closed') return false;
    // By its text, since repairing a closed record that was unreadable closes nothing.
    const before = await textOrEmpty(change.base, change.basePath(path));
    return !/^status: *["']?closed\b/im.test(before);
  });
  return (await Promise.all(closings)).includes(true);
}

export async function fixFindings(dae: Dae, gate: ProcessGate, snapshot: Snapshot): Promise<Draft[] | undefined> {
  const findings = projectDocuments(dae, snapshot, FIXES).map(async (file) => {
    const check = new FileCheck(file);
    const fields = await parsed(snapshot, file, readFrontmatter, check.findings);
    if (gate === 'handoff') {
      if (fields?.get('status').choice === 'closed') checkEvidence(check, fields);
    } else if (fields) checkCore(check, fields, allFeatures(dae, snapshot));
    else if (!check.findings.length) check.lacks({}, ['slug', 'title', 'status'], 'warning');
    return check.findings;
  });
  return findings.length ? (await Promise.all(findings)).flat() : undefined;
}

function checkCore(check: FileCheck, fields: Field, features: Feature[]): void {
  check.needs(fields, ['slug', 'title', 'status']);
  check.matches(fields, 'slug', /^\d{4}-\d\d-\d\d-\S+$/, 'a date and a name, such as 2030-01-31-wrong-total');
  check.oneOf(fields, 'status', STATUSES);
  check.oneOf(fields, 'severity', SEVERITIES);
  const blocks = fields.get('blocks_user');
  if (!blocks.isBlank && blocks.flag === undefined) check.illegal(blocks, 'blocks_user', 'true or false');
  for (const gap of fields.get('gap_analysis').items) check.oneOf(gap, 'category', CATEGORIES);
  for (const followup of fields.get('followups').items) check.oneOf(followup, 'status', ['open', 'applied']);
  for (const reference of fields.get('feature_refs').items) {
    const name = featureOf(reference);
    if (resolveFeature(features, name).length) continue;
    const message = `\`feature_refs\` names ${quoted(name)}, which is no feature.`;
    check.add(shared.ontology.dangling, reference, message, "Use the feature's folder name.", { subject: name });
  }
}

function featureOf(reference: Field): string {
  return reference.text ?? reference.get('feature').text ?? '';
}

function checkEvidence(check: FileCheck, fields: Field): void {
  const lacks = (field: Field, subject: string, problem: string): void => {
    const fix = 'Do that step and record it, or set `status` to the last step that is really done.';
    check.add(rules.handoff.fixEvidence, field, `This fix is closed, but ${problem}.`, fix, { subject });
  };
  const needs = (parent: Field, key: string, name = key): void => {
    const field = parent.get(key);
    if (field.isBlank) lacks(field, key, `it has no \`${name}\``);
    else if (PLACEHOLDER.test(field.text ?? '')) lacks(field, key, `its \`${name}\` is ${field.shown}`);
  };
  needs(fields, 'handoff_path');
  needs(fields, 'gap_analysis');

  const slugOf = (reference: Field): string => bareSlug(nameIn(featureOf(reference)));
  const pins = fields.get('pin_confirmation').get('feature_refs').items;
  for (const reference of fields.get('feature_refs').items) {
    const results = pins
      .filter((pin) => slugOf(pin) === slugOf(reference))
      .map((pin) => pin.get('red_run').get('result'));
    if (results.some((result) => result.word === 'red')) continue;
    const found = results[0] ? `its \`red_run.result\` is ${results[0].shown}` : 'it is not in `pin_confirmation`';
    lacks(
      results[0] ?? reference,
      featureOf(reference),
      `no test was seen to fail for ${featureOf(reference)}: ${found}`,
    );
  }

  const results = fields.get('harden_results');
  needs(fields, 'harden_results');
  if (!results.isBlank && !PLACEHOLDER.test(results.text ?? '')) {
    needs(results, 'mutation_score', 'harden_results.mutation_score');
    needs(results, 'arch_check', 'harden_results.arch_check');
    const [score, confirmed] = [results.get('mutation_score'), results.get('bug_line_mutation_confirmed')];
    // "n/a" with a reason is common where nothing can be mutated.
    if (Number(score.text) < 0 || Number(score.text) > 1) {
      lacks(score, 'mutation_score', `\`mutation_score\` is ${score.shown}, not between 0 and 1`);
    }
    if (!confirmed.flag) {
      lacks(confirmed, 'bug_line_mutation_confirmed', `\`bug_line_mutation_confirmed\` is ${confirmed.shown}`);
    }
  }
  for (const gap of openBlockers(fields)) {
    lacks(gap, gap.choice ?? '', `the gap ${gap.shown} blocks it and its follow-ups are missing or still open`);
  }
}

/** The `category` of each. */
function openBlockers(fields: Field): Field[] {
  const isUrgent = fields.get('blocks_user').flag && fields.get('workaround').isBlank;
  const followups = fields.get('followups').items;
  const categories = fields.get('gap_analysis').items.map((gap) => gap.get('category'));
  return [...new Map(categories.map((category) => [category.choice, category])).values()].filter(({ choice }) => {
    if (!choice || (!isUrgent && choice !== 'architecture_violation')) return false;
    const own = followups.filter((followup) => followup.get('category').choice === choice);
    return !own.length || own.some((followup) => followup.get('status').word !== 'applied');
  });
}
