import type { Change } from '../../../change/change.js';
import { folderOf, isWithin } from '../../../change/paths.js';
import type { Snapshot } from '../../../change/snapshot.js';
import { graphOf } from '../../../code/imports/graph.js';
import { walkFrom } from '../../../code/imports/places.js';
import { javascript } from '../../../code/languages/javascript/language.js';
import type { Draft } from '../../../finding.js';
import { rules } from '../rules.js';
import type { Findings } from '../sides.js';
import { type Config, readConfig } from './config.js';
import { cruisedRoots, modulesOf } from './modules.js';
import { honoured } from './unsupported.js';
import { type Violation, violationsOf } from './violations.js';

const SEVERITIES = { error: 'error', warn: 'warning', info: 'notice' } as const;

/** Judges both sides by one dependency-cruiser config of the base. */
export async function cruise(change: Change, file: string): Promise<Findings> {
  const home = folderOf(file);
  const [written, roots] = await Promise.all([readConfig(change.trusted, file), cruisedRoots(change.trusted, home)]);
  const { config, skipped } = honoured(written, file);
  const draftsOn = async (snapshot: Snapshot): Promise<Draft[]> => {
    const graph = await graphOf(snapshot, javascript.family);
    const violations = await violationsOf(graph, await modulesOf(graph, home, roots, config), config);
    return violations
      .map((violation) => draftOf(violation, config, (source) => walkFrom(home, source) ?? source))
      .filter((draft) => snapshot.has(draft.file) && isWithin(change.scope, draft.file));
  };
  const [after, before] = await Promise.all([draftsOn(change.head), change.all ? [] : draftsOn(change.base)]);

  const old = new Set(before.map((draft) => keyOf(draft, (path) => change.headPath(path))));
  const now = new Set(after.map((draft) => keyOf(draft)));
  const inherited = onceEach(after.filter((draft) => old.has(keyOf(draft)) && change.touches(draft.file)));
  // Every edge of a new cycle breaks the rule. One in a changed file is to blame.
  const fresh = after
    .filter((draft) => !old.has(keyOf(draft)))
    .sort((a, b) => Number(change.touches(b.file)) - Number(change.touches(a.file)));
  const repaired = before.filter((draft) => !now.has(keyOf(draft, (path) => change.headPath(path))));
  return {
    findings: [...skipped, ...onceEach(fresh), ...inherited],
    baseFindings: [...inherited, ...onceEach(repaired)],
  };
}

function keyOf({ subject, file, related = [] }: Draft, rename: (path: string) => string = String): string {
  return [subject, rename(file), ...related.map(rename)].join('\0');
}

/** Leaves out a second import of one module, and an edge of a cycle that is shown already. */
function onceEach(drafts: Draft[]): Draft[] {
  const shown = new Set<string>();
  return drafts.filter((draft) => {
    if (shown.has(keyOf(draft))) return false;
    const { loop = [] } = draft;
    shown.add(keyOf(draft));
    for (const [index, file] of loop.entries())
      shown.add(keyOf({ ...draft, file, related: [loop[index + 1] ?? draft.file] }));
    return true;
  });
}

function draftOf(violation: Violation, config: Config, pathOf: (source: string) => string): Draft {
  const { verdict, from, to, dependency, steps } = violation;
  const { name } = verdict;
  const comment = [config.forbidden ?? [], config.required ?? []].flat().find((rule) => rule.name === name)?.comment;
  const way = [from, ...steps].map(pathOf);
  const remedy = to ? 'Change or remove the import' : 'Change what the file imports, or what imports it';
  return {
    rule: rules.cruiser,
    severity: severityOf(violation, config),
    file: pathOf(from),
    line: dependency?.edge.line,
    message: to
      ? `This import breaks the dependency-cruiser rule ${name}: ${shownWay(violation, way)}.`
      : `This file breaks the dependency-cruiser rule ${name}.`,
    fix: comment?.trim() || `${remedy}, so that ${name} holds.`,
    subject: name,
    related: to ? [pathOf(to)] : [],
    loop: steps.at(-1) === from ? way.slice(0, -1) : undefined,
  };
}

function severityOf({ verdict: { severity }, dependency }: Violation, { options }: Config): Draft['severity'] {
  // An alias that only webpack knows looks to us like a missing file or package.
  const isUnsure = options?.webpackConfig && dependency?.dependencyTypes.some((type) => /unknown|no-pkg/.test(type));
  return isUnsure && severity === 'error' ? 'warning' : SEVERITIES[severity];
}

/** What is outside the repository is shown as it is written, since we made its path up. */
function shownWay({ dependency, steps }: Violation, way: string[]): string {
  const isOutside = dependency && typeof dependency.edge.to === 'string' && steps.length === 1;
  return (isOutside ? [way[0], dependency.module] : way).join(' → ');
}
