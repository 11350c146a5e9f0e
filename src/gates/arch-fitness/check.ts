import { FAMILIES, familyOf } from '../../code/languages.js';
import { isSourceFile } from '../../code/roles.js';
import { type Draft, plural } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';
import { conventionFindings } from './conventions.js';
import { idleRules } from './idle-rules.js';
import { judgeImports } from './imports.js';
import { layerFinder } from './layers.js';
import { rules } from './rules.js';
import { basePathsOf, together, withoutForeign } from './sides.js';
import { toolFindings } from './tools.js';
import { unparsed } from './unreadable.js';

export async function check(context: GateContext): Promise<GateResult> {
  const { change, policy } = context;
  const { architecture } = policy;
  const layerOf = layerFinder(architecture.layers);
  const subjects = await withoutForeign(change, policy, change.subjects.filter(isSourceFile));
  const baseSubjects = basePathsOf(change, subjects).filter(isSourceFile);

  const [families, tools, onHead, onBase] = await Promise.all([
    Promise.all(FAMILIES.map((family) => judgeImports(context, family, subjects, layerOf))),
    toolFindings(context, subjects),
    conventionFindings(change.head, subjects, architecture),
    conventionFindings(change.base, baseSubjects, architecture),
  ]);
  const results = families.filter((result) => result !== undefined);
  const judged = new Set([...subjects, ...results.flatMap((result) => result.judged)]).size;
  const { findings, baseFindings } = together([
    ...results,
    ...tools,
    { findings: onHead, baseFindings: onBase.filter(({ rule }) => rule !== rules.unreadable) },
    { findings: subjects.filter((path) => !familyOf(path) && layerOf(path)?.may_not_import.length).flatMap(unparsed) },
  ]);
  const error = tools.flatMap((outcome) => outcome.error ?? []).join(' ') || undefined;
  if (!judged && !baseSubjects.length && !findings.length && !error) {
    return { skipped: `nothing to check: ${change.all ? 'there is no source file' : 'no source file changed'}` };
  }
  const sum = (key: 'edges' | 'unresolved'): number => results.reduce((total, result) => total + result[key], 0);
  const details = {
    files: change.head.under(change.scope).filter(familyOf).length,
    edges: sum('edges'),
    unresolved: sum('unresolved'),
  };
  const unconfigured = architecture.layers.length ? '' : '; layers are not configured';
  return {
    findings: [...unreadableOnce(findings), ...(await idleRules(change, policy, layerOf))],
    baseFindings,
    error,
    summary: `${plural(judged, 'file')} judged, ${plural(details.edges, 'import')} followed${unconfigured}`,
    details,
  };
}

/** Several checks may stumble over one file. */
function unreadableOnce(drafts: Draft[]): Draft[] {
  const first = new Map<string, Draft>();
  for (const draft of drafts)
    if (draft.rule === rules.unreadable && !first.has(draft.file)) first.set(draft.file, draft);
  return drafts.filter((draft) => draft.rule !== rules.unreadable || first.get(draft.file) === draft);
}
