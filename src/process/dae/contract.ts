import type { Snapshot } from '../../change/snapshot.js';
import { textOrEmpty } from '../../code/unreadable.js';
import { groupBy } from '../../collections.js';
import { plural } from '../../finding.js';
import { definesNothing } from '../checks/closure.js';
import type { Field } from '../field.js';
import { readFrontmatter } from '../frontmatter.js';
import { readSpec, type Spec } from '../gherkin/spec.js';
import type { Closure, Node, Trace } from '../model.js';
import { parsed } from '../reading.js';
import { rules as shared } from '../rules.js';
import { quoted } from '../wording.js';
import { type Criterion, readCriteria } from './criteria.js';
import { FileCheck } from './file-check.js';
import { allFeatures, type Dae, type Feature } from './layout.js';
import { leaks } from './leakage.js';
import { linksOf, withRanges } from './links.js';
import { formerFolder } from './moves.js';
import { rules } from './rules.js';
import { staleIr } from './stale-ir.js';

/** A feature's criteria and scenarios, and how they link. */
export async function contractOf(dae: Dae, snapshot: Snapshot, feature: Feature, fields?: Field): Promise<Trace> {
  const acs = new FileCheck(`${feature.folder}/acs.md`);
  const specCheck = new FileCheck(`${feature.folder}/spec.md`);
  const [criteria, spec] = await Promise.all([
    snapshot.has(acs.file) ? checkedCriteria(acs, snapshot, feature, fields) : [],
    parsed(snapshot, specCheck.file, readSpec, specCheck.findings),
  ]);
  const byNumber = groupBy(criteria ?? [], ({ number }) => number);
  const scenarios = (spec?.scenarios ?? []).map(
    (scenario): Node => ({
      id: scenario.name,
      kind: 'scenario',
      file: specCheck.file,
      line: scenario.line,
      refs: scenario.runs ? withRanges(linksOf(scenario), byNumber) : [],
    }),
  );
  if (spec) await checkSpec(dae, snapshot, specCheck, spec);
  const closure: Closure = {
    required: criteria ?? [],
    // Links to criteria that cannot be read do not dangle.
    covering: criteria && (criteria.length || !snapshot.has(acs.file)) ? scenarios : [],
    by: 'scenario',
    remedy: (id) => `Add a scenario with steps to ${specCheck.file}, and put \`@${id}\` on the line above it.`,
    pending: await whyPending(dae, snapshot, feature, specCheck, spec, criteria?.length ?? 0),
  };
  return { closures: [closure], scenarios: scenarios.length, findings: [...acs.findings, ...specCheck.findings] };
}

async function checkedCriteria(
  check: FileCheck,
  snapshot: Snapshot,
  feature: Feature,
  own?: Field,
): Promise<Criterion[] | undefined> {
  const criteria = await parsed(snapshot, check.file, readCriteria, check.findings);
  if (!criteria) return undefined;
  const fields = await parsed(snapshot, check.file, readFrontmatter, check.findings);
  if (!criteria.length) {
    const fix = 'Give each criterion a heading such as `## AC-1: Its name`.';
    check.findings.push(definesNothing(check.file, 'acceptance criterion', fix));
    return criteria;
  }
  // The kit's own script looks for the count in `feature.md`.
  for (const [file, count] of [
    [check.file, fields?.get('ac_count')],
    [feature.file, own?.get('ac_count')],
  ] as const) {
    if (!count || count.isBlank || Number(count.word) === criteria.length) continue;
    const message = `\`ac_count\` is ${count.shown}, but acs.md defines ${plural(criteria.length, 'criterion', 'criteria')}.`;
    const fix = `Restore what is missing, or set \`ac_count: ${criteria.length}\`.`;
    const size = Math.abs(Number(count.word) - criteria.length);
    check.add(rules.ontology.criteriaCount, count, message, fix, { file, identity: 'ac_count', size });
  }
  checkNumbering(check, criteria);
  return criteria;
}

function checkNumbering(check: FileCheck, criteria: Criterion[]): void {
  let expected = 1;
  for (const criterion of criteria.toSorted((a, b) => a.number - b.number)) {
    const { number } = criterion;
    const gap = number - expected > 1 ? `AC-${expected} to AC-${number - 1}` : `AC-${expected}`;
    const fix = 'Nothing, if that was removed on purpose: ids stay stable. Otherwise restore it.';
    if (number > expected) check.add(rules.ontology.numbering, criterion, `The numbering skips ${gap}.`, fix);
    expected = number + 1;
  }
}

async function checkSpec({ policy }: Dae, snapshot: Snapshot, check: FileCheck, spec: Spec): Promise<void> {
  if (!spec.scenarios.length) {
    const fix = 'Write a `Feature:` line and at least one `Scenario:` with steps, unfenced or in `gherkin` fences.';
    check.add(shared.ontology.empty, {}, 'This spec has no scenario.', fix);
  }
  const { idleScenario, strayStep } = rules.ontology;
  for (const scenario of spec.scenarios.filter(({ runs }) => !runs)) {
    const message = `The scenario ${quoted(scenario.name)} has no ${scenario.steps.length ? 'examples' : 'steps'}, so it covers nothing.`;
    check.add(idleScenario, scenario, message, 'Complete it, or delete it.', { subject: scenario.name });
  }
  for (const line of spec.strays) {
    const fix = 'Put a `Scenario:` line above them, with no heading between.';
    check.add(strayStep, { line }, 'These steps or examples stand in no scenario, and are never run.', fix);
  }
  check.findings.push(
    ...leaks(check.file, spec, policy.ontology.allowed_terms),
    ...(await staleIr(snapshot, check.file, spec)),
  );
}

async function whyPending(
  dae: Dae,
  snapshot: Snapshot,
  feature: Feature,
  check: FileCheck,
  spec: Spec | undefined,
  criteria: number,
): Promise<Closure['pending']> {
  const { change } = dae;
  if (!snapshot.has(check.file)) {
    const isDeleted = snapshot === change.head && change.base.has(`${formerFolder(dae, feature)}/spec.md`);
    return isDeleted ? undefined : 'unwritten';
  }
  if (!spec?.scenarios.length) return 'reported';
  if (!criteria || hasLinks(spec) || (await anySpecHasLinks(dae))) return undefined;
  const fix = 'Put a tag such as `@AC-1` above each scenario.';
  const message = 'No scenario names a criterion, so their coverage cannot be checked.';
  check.add(rules.ontology.unlinkedSpec, {}, message, fix, { unverifiable: true });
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
    const texts = await Promise.all(specs.map(({ snapshot, file }) => textOrEmpty(snapshot, file)));
    for (const { snapshot, file } of specs.filter((_, index) => /\bAC.?\d/i.test(texts[index] ?? ''))) {
      const spec = await parsed(snapshot, file, readSpec);
      if (spec && hasLinks(spec)) return true;
    }
    return false;
  });
}
