import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { definesNothing } from '../checks/closure.js';
import { type Mark, readSpec, type Spec } from '../gherkin/spec.js';
import type { Node, Standing, Trace } from '../model.js';
import { parsed } from '../reading.js';
import { listed, quoted } from '../wording.js';
import { pathFrom } from '../written-paths.js';
import { rulesOf } from './context.js';
import { type Issue, type Issues, issuesOf, ruleIds } from './issues.js';
import { type Atdd, featureFiles, type Story } from './layout.js';
import { rules } from './rules.js';

interface Scenario extends Node {
  refs: { id: string; line: number }[];
  /** In lower case, without the `@`. */
  tags: string[];
}

const LEVELS = ['use-case', 'e2e', 'ui'];
/** The ids end where prose starts, which may mention other rules. */
const LINK = /^rules?\s*[:：]((?:[\s,，、+&/]*(?:and )?R-?\d+[a-z]?\b){1,100})/i;

export async function traceOf(atdd: Atdd, snapshot: Snapshot, story: Story, standing: Standing): Promise<Trace> {
  const findings: Draft[] = [];
  const files = featureFiles(snapshot, story);
  const [required, issues, ...specs] = await Promise.all([
    rulesOf(snapshot, story, findings),
    issuesOf(snapshot, story, findings),
    ...files.map((file) => parsed(snapshot, file, readSpec, findings)),
  ]);
  const byFile = new Map(files.map((file, index) => [file, specs[index] && scenariosOf(file, specs[index])]));
  const scenarios = [...byFile.values()].flatMap((each) => each ?? []);
  if (required ? !required.length : !snapshot.has(story.file)) {
    findings.push(
      definesNothing(story.file, 'business rule', 'Write each as a bullet that opens with its id: `- R-01: ...`.'),
    );
  }
  for (const [file, own] of byFile) {
    if (own?.length === 0)
      findings.push(definesNothing(file, 'scenario with steps', 'Write its scenarios, or delete the file.'));
  }
  findings.push(
    ...scenarios.flatMap(levelFindings),
    ...(required ?? []).flatMap((rule) => branchFindings(rule, scenarios)),
    ...(issues ? issueFindings(atdd.root, issues, byFile) : []),
  );
  const isUnwritten = !files.length && standing === 'open';
  const closure = {
    required: required ?? [],
    covering: required?.length ? scenarios : [],
    by: 'scenario',
    remedy: (id: string) =>
      `Add a feature file to ${story.folder}/ that opens with \`# Rule: ${id}\` and has a scenario.`,
    pending: isUnwritten ? ('unwritten' as const) : specs.includes(undefined) ? ('reported' as const) : undefined,
  };
  return { closures: [closure], scenarios: scenarios.length, findings };
}

function scenariosOf(file: string, { scenarios, comments }: Spec): Scenario[] {
  const linksIn = (marks: Mark[], pattern: RegExp): Scenario['refs'] =>
    marks.flatMap(({ text, line }) => ruleIds(pattern.exec(text)?.[1] ?? '').map((id) => ({ id, line })));
  const links = comments.filter(({ text }) => LINK.test(text));
  const top = links.filter(
    ({ line }) => line < (scenarios[0]?.line ?? 0) && !scenarios[0]?.comments.some((own) => own.line === line),
  );
  return scenarios
    .filter(({ runs }) => runs)
    .map(({ name, line, tags, comments: above }) => {
      // A link further down holds for the scenarios below it.
      const nearest = links.filter((link) => link.line < line && !top.includes(link)).slice(-1);
      return {
        id: name,
        kind: 'scenario',
        file,
        line,
        refs: [...linksIn([...top, ...nearest, ...above], LINK), ...linksIn(tags, /^@(R-?\d+[a-z]?)$/i)],
        tags: tags.map(({ text }) => text.slice(1).toLowerCase()),
      };
    });
}

function levelFindings({ id, file, line, tags }: Scenario): Draft[] {
  if (tags.some((tag) => LEVELS.includes(tag))) return [];
  const message = `The scenario ${quoted(id)} has no level.`;
  return [
    { rule: rules.ontology.level, file, line, subject: id, message, fix: 'Tag it `@use-case`, `@e2e` or `@ui`.' },
  ];
}

function branchFindings({ id, file, line }: Node, scenarios: Scenario[]): Draft[] {
  const own = scenarios.filter(({ refs }) => refs.some((ref) => ref.id === id));
  const lacking = ['nominal', 'violation'].filter((tag) => !own.some(({ tags }) => tags.includes(tag)));
  if (!own.length || !lacking.length) return [];
  const message = `${id} has no ${lacking.map((tag) => `\`@${tag}\``).join(' or ')} scenario.`;
  return [
    { rule: rules.ontology.branches, file, line, subject: id, message, fix: 'Add one, or tag the one that it has.' },
  ];
}

function issueFindings(root: string, { file, entries }: Issues, byFile: Map<string, Scenario[] | undefined>): Draft[] {
  const about = { rule: rules.ontology.issues, file, fix: 'Correct the entry, or sync the issues again.' };
  const pathOf = ({ feature }: Issue): string => pathFrom(root, feature);
  const owners = new Map(entries.toReversed().map(({ number, key }) => [number, key]));
  const wrong = entries.flatMap((entry) => {
    const { key, line, number, feature } = entry;
    const problems = [
      ...(number ? [] : ['has no issue number']),
      ...(number && owners.get(number) !== key
        ? [`shares issue #${number} with ${quoted(owners.get(number) ?? '')}`]
        : []),
      ...(byFile.has(pathOf(entry))
        ? disagreements(entry, byFile.get(pathOf(entry)))
        : [`names ${quoted(feature)}, which is no feature file of this story`]),
    ];
    return problems.map((problem) => ({
      ...about,
      line,
      subject: key,
      identity: `${key} ${problem}`,
      message: `${quoted(key)} ${problem}.`,
    }));
  });
  const synced = new Set(entries.map(pathOf));
  const unsynced = [...byFile.keys()].filter((path) => !synced.has(path));
  if (!unsynced.length) return wrong;
  return [
    ...wrong,
    {
      ...about,
      severity: 'warning',
      identity: 'unsynced',
      size: unsynced.length,
      message: `No issue is listed for ${listed(unsynced)}.`,
    },
  ];
}

function disagreements({ rules: ids, level }: Issue, scenarios: Scenario[] = []): string[] {
  if (!scenarios.length) return [];
  const strangers = ids.filter((id) => !scenarios.some(({ refs }) => refs.some((ref) => ref.id === id)));
  return [
    ...(ids.length ? [] : ['names no rule']),
    ...(strangers.length ? [`names ${listed(strangers)}, which its feature file does not`] : []),
    ...(LEVELS.includes(level) && scenarios.some(({ tags }) => tags.includes(level))
      ? []
      : [`has the level ${quoted(level)}, which no scenario of its feature file has`]),
  ];
}
