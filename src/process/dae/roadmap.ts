import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { duplicates } from '../checks/closure.js';
import { Field } from '../field.js';
import { splitDocument } from '../markdown.js';
import { parsed } from '../reading.js';
import { brief } from '../wording.js';
import { FileCheck, KEBAB } from './file-check.js';
import { allFeatures, type Dae, type Feature, nameIn, namesOf, resolveFeature } from './layout.js';
import { rules } from './rules.js';

const HORIZONS = ['now', 'next', 'later'];
const STATUSES = ['planned', 'in-progress', 'shipped', 'dropped'];
const DEFAULT_PRIORITY = 99;

export interface RoadmapItem {
  title: string;
  /** The heading above it. */
  horizon?: string;
  id?: string;
  priority: number;
  /** As `nameIn` gives it. */
  feature: string;
  /** As written. */
  fields: Field;
}

/** Nothing when the file lacks a marker. Use through `derive`. */
export function readRoadmap(text: string, path: string): RoadmapItem[] | undefined {
  const lines = splitDocument(text, path);
  const start = lines.findIndex((line) => /<!-- ?DAE-ROADMAP ?-->/.test(line));
  const end = lines.findIndex((line, index) => index > start && /<!-- ?\/DAE-ROADMAP ?-->/.test(line));
  if (start < 0 || end < 0) return undefined;
  let horizon: string | undefined;
  return lines.slice(start, end).flatMap((line, index): RoadmapItem[] => {
    horizon = /^## +(\w+)/.exec(line)?.[1]?.toLowerCase() ?? horizon;
    const item = /^[-*] +\[[ xX]\] (.*)/.exec(line)?.[1];
    if (item === undefined) return [];
    const number = start + index + 1;
    const at = item.includes('`id:') ? item.indexOf('`id:') : item.length;
    const pairs = [...item.slice(at).matchAll(/\b(id|priority|status|area|feature): ?(?!\w+:)([^\s`]*)/g)].reverse();
    const fields = new Field(number, new Map(pairs.map(([, key = '', value = '']) => [key, { line: number, value }])));
    const [id, priority, feature = ''] = ['id', 'priority', 'feature'].map((key) => fields.get(key).text);
    const title = item.slice(0, at).replaceAll('**', '').trim();
    return [{ title, horizon, id, priority: Number(priority ?? DEFAULT_PRIORITY), feature: nameIn(feature), fields }];
  });
}

export function roadmapOf({ roadmap }: Dae, snapshot: Snapshot): Promise<RoadmapItem[] | undefined> {
  return parsed(snapshot, roadmap, readRoadmap);
}

export async function roadmapPosition(dae: Dae, feature: Feature, fields: Field | undefined): Promise<string[]> {
  const items = (await roadmapOf(dae, dae.change.head)) ?? [];
  const reference = fields?.get('roadmap_ref').text;
  const names = namesOf(feature);
  const item = items.find(({ id }) => id && id === reference) ?? items.find((each) => names.includes(each.feature));
  if (!item) return [];
  const peers = items.filter(({ horizon }) => horizon === item.horizon).sort((a, b) => a.priority - b.priority);
  const place = `${peers.indexOf(item) + 1} of ${peers.length} in "${item.horizon ?? 'no horizon'}"`;
  return [`Roadmap: ${brief(item.title)} is ${place}, ${item.fields.get('status').text ?? 'planned'}.`];
}

export async function roadmapFindings(dae: Dae, snapshot: Snapshot): Promise<Draft[]> {
  const file = dae.roadmap;
  if (!snapshot.has(file)) return [];
  const check = new FileCheck(file);
  const items = await parsed(snapshot, file, readRoadmap, check.findings);
  const rule = rules.ontology.roadmap;
  if (!items && !check.findings.length) {
    const fix = 'Put the items between `<!-- DAE-ROADMAP -->` and `<!-- /DAE-ROADMAP -->`.';
    return [{ rule, file, message: 'The roadmap lacks a marker, so none of it is read.', fix }];
  }
  for (const item of items ?? []) checkItem(check, item, allFeatures(dae, snapshot));
  const required = (items ?? []).flatMap(({ id, fields }) =>
    id ? [{ id, kind: 'roadmap item', file, line: fields.line }] : [],
  );
  return [...check.findings, ...duplicates(required)];
}

function checkItem(check: FileCheck, { id, title, horizon, feature, fields }: RoadmapItem, features: Feature[]): void {
  const warn = (problem: string, fix: string): void =>
    check.add(rules.ontology.roadmap, fields, `The item "${brief(id ?? title)}" ${problem}.`, fix);
  if (!id) {
    warn('has no id, so it is not read', 'Add `id:some-name`, in backticks, after its title.');
    return;
  }
  check.matches(fields, 'id', KEBAB, 'lower-case words joined by hyphens', id);
  check.matches(fields, 'priority', /^\d+$/, 'a whole number', id);
  check.oneOf(fields, 'status', STATUSES, id);
  if (!HORIZONS.includes(horizon ?? ''))
    warn('is under no horizon', 'Move it under `## now`, `## next` or `## later`.');
  if (feature && !resolveFeature(features, feature).length) {
    warn(`names the feature "${brief(feature)}", which does not exist`, 'Correct `feature:`, or set it to a dash.');
  }
}
