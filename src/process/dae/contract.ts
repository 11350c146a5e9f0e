import type { Snapshot } from '../../change/snapshot.js';
import { groupBy } from '../../collections.js';
import { plural } from '../../finding.js';
import { attempt } from '../attempt.js';
import type { Field } from '../field.js';
import { readFrontmatter } from '../frontmatter.js';
import { readSpec, type Spec } from '../gherkin/spec.js';
import type { Closure, Node, Trace } from '../model.js';
import { rules as shared } from '../rules.js';
import { quoted } from '../wording.js';
import { type Criterion, readCriteria } from './criteria.js';
import { allFeatures, type Dae, type Feature } from './layout.js';
import { leaks } from './leakage.js';
import { linksOf, withRanges } from './links.js';
import { formerFolder } from './moves.js';
import { rules } from './rules.js';
import { Schema } from './schema.js';
import { staleIr } from './stale-ir.js';

/** A feature's criteria and scenarios, and how they link. */
export async function contractOf(dae: Dae, snapshot: Snapshot, feature: Feature, fields?: Field): Promise<Trace> {
  const [acs, file] = [new Schema(`${feature.folder}/acs.md`), new Schema(`${feature.folder}/spec.md`)];
  const [criteria, spec] = await Promise.all([
    snapshot.has(acs.file) ? checkedCriteria(acs, snapshot, feature, fields) : [],
    snapshot.has(file.file) ? attempt(file.findings, snapshot.derive(file.file, readSpec)) : undefined,
  ]);
  const byNumber = groupBy(criteria ?? [], ({ number }) => number);
  const scenarios = (spec?.scenarios ?? []).map(
    (scenario): Node => ({
      id: scenario.name,
      kind: 'scenario',
      file: file.file,
      line: scenario.line,
      refs: scenario.runs ? withRanges(linksOf(scenario), byNumber) : [],
    }),
  );
  if (spec) await checkSpec(dae, snapshot, file, spec);
  const closure: Closure = {
    required: criteria ?? [],
    // Links to criteria that cannot be read do not dangle.
    covering: criteria && (criteria.length || !snapshot.has(acs.file)) ? scenarios : [],
    by: 'scenario',
    remedy: (id) => `Add a scenario with steps to ${file.file}, and put \`@${id}\` on the line above it.`,
    pending: await whyPending(dae, snapshot, feature, file, spec, criteria?.length ?? 0),
  };
  return { closures: [closure], scenarios: scenarios.length, findings: [...acs.findings, ...file.findings] };
}

async function checkedCriteria(
  schema: Schema,
  snapshot: Snapshot,
  feature: Feature,
  own?: Field,
): Promise<Criterion[] | undefined> {
  const criteria = await attempt(schema.findings, snapshot.derive(schema.file, readCriteria));
  if (!criteria) return undefined;
  const fields = await attempt(schema.findings, snapshot.derive(schema.file, readFrontmatter));
  if (!criteria.length) {
    const fix = 'Give each criterion a heading such as `## AC-1: Its name`.';
    schema.add(shared.ontology.empty, {}, 'This file defines no acceptance criterion.', fix);
    return criteria;
  }
  // The kit's own script looks for the count in `feature.md`.
  for (const [file, count] of [
    [schema.file, fields?.get('ac_count')],
    [feature.file, own?.get('ac_count')],
  ] as const) {
    if (!count || count.isBlank || Number(count.word) === criteria.length) continue;
    const message = `\`ac_count\` is ${count.shown}, but acs.md defines ${plural(criteria.length, 'criterion', 'criteria')}.`;
    const fix = `Restore what is missing, or set \`ac_count: ${criteria.length}\`.`;
    const size = Math.abs(Number(count.word) - criteria.length);
    schema.add(rules.ontology.criteriaCount, count, message, fix, { file, identity: 'ac_count', size });
  }
  let expected = 1;
  for (const criterion of criteria.toSorted((a, b) => a.number - b.number)) {
    const { number } = criterion;
    const gap = number - expected > 1 ? `AC-${expected} to AC-${number - 1}` : `AC-${expected}`;
    const fix = 'Nothing, if that was removed on purpose: ids stay stable. Otherwise restore it.';
    if (number > expected) schema.add(rules.ontology.numbering, criterion, `The numbering skips ${gap}.`, fix);
    expected = number + 1;
  }
  return criteria;
}

async function checkSpec({ policy }: Dae, snapshot: Snapshot, schema: Schema, spec: Spec): Promise<void> {
  if (!spec.scenarios.length) {
    const fix = 'Write a `Feature:` line and at least one `Scenario:` with steps, unfenced or in `gherkin` fences.';
    schema.add(shared.ontology.empty, {}, 'This spec has no scenario.', fix);
  }
  const { idleScenario, strayStep } = rules.ontology;
  for (const scenario of spec.scenarios.filter(({ runs }) => !runs)) {
    const message = `The scenario ${quoted(scenario.name)} has no ${scenario.steps.length ? 'examples' : 'steps'}, so it covers nothing.`;
    schema.add(idleScenario, scenario, message, 'Complete it, or delete it.', { subject: scenario.name });
  }
  for (const line of spec.strays) {
    const fix = 'Put a `Scenario:` line above them, with no heading between.';
    schema.add(strayStep, { line }, 'These steps or examples stand in no scenario, and are never run.', fix);
  }
  schema.findings.push(
    ...leaks(schema.file, spec, policy.ontology.allowed_terms),
    ...(await staleIr(snapshot, schema.file, spec)),
  );
}

async function whyPending(
  dae: Dae,
  snapshot: Snapshot,
  feature: Feature,
  schema: Schema,
  spec: Spec | undefined,
  criteria: number,
): Promise<Closure['pending']> {
  const { change } = dae;
  // A spec that the change deletes was written.
  if (!snapshot.has(schema.file))
    return snapshot === change.head && change.base.has(`${formerFolder(dae, feature)}/spec.md`)
      ? undefined
      : 'unwritten';
  if (!spec?.scenarios.length) return 'reported';
  if (!criteria || hasLinks(spec) || (await anySpecHasLinks(dae))) return undefined;
  const fix = 'Put a tag such as `@AC-1` above each scenario.';
  schema.add(
    rules.ontology.unlinkedSpec,
    {},
    'No scenario names a criterion, so their coverage cannot be checked.',
    fix,
    { unverifiable: true },
  );
  return 'reported';
}

function hasLinks({ scenarios }: Spec): boolean {
  return scenarios.some((scenario) => linksOf(scenario).length > 0);
}

/** In the base or the head, so that taking every link away does not turn the check off. */
function anySpecHasLinks(dae: Dae): Promise<boolean> {
  const { base, head } = dae.change;
  return head.store.once(anySpecHasLinks, '', async () => {
    const specs = [head, base].flatMap((snapshot) =>
      allFeatures(dae, snapshot).map(({ folder }) => ({ snapshot, file: `${folder}/spec.md` })),
    );
    const texts = await Promise.all(specs.map(({ snapshot, file }) => attempt([], snapshot.readIfPresent(file))));
    for (const { snapshot, file } of specs.filter((_, index) => /\bAC.?\d/i.test(texts[index] ?? ''))) {
      const spec = await attempt([], snapshot.derive(file, readSpec));
      if (spec && hasLinks(spec)) return true;
    }
    return false;
  });
}
