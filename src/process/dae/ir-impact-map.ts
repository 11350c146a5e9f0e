import { hash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Change } from '../../change/change.js';
import { Snapshot } from '../../change/snapshot.js';
import { diskId } from '../../change/store.js';
import { compareText, Unreadable } from '../../finding.js';
import { readJsonAs } from '../json.js';
import { plainPath } from '../written-paths.js';
import type { IrScenario } from './ir.js';

const schema = v.object({
  scenario_hashes: v.record(v.string(), v.string()),
  file_map: v.record(v.string(), v.array(v.string())),
});

export interface ImpactMap {
  hashes: Map<string, string>;
  /** The names of the scenarios that ran each file. */
  files: Map<string, string[]>;
}

/** The base's committed map, or else the one that an earlier step left in the checkout. Throws `Unreadable`. */
export async function readImpactMap(change: Change, path: string): Promise<ImpactMap | undefined> {
  if (change.touches(path)) throw new Unreadable(path, 'the change edits it; have git ignore it');
  if (change.head.has(path)) return change.head.derive(path, parse);
  const file = join(realpathSync(change.root), path);
  if (!existsSync(file)) return undefined;
  if (realpathSync(file) !== file) throw new Unreadable(path, 'a symbolic link leads to it');
  return new Snapshot(change.head.store, new Map([[path, { mode: '100644', id: diskId(path) }]])).derive(path, parse);
}

function parse(text: string, path: string): ImpactMap {
  const { scenario_hashes, file_map } = readJsonAs(schema, text, path, '`scenario_hashes` and `file_map`');
  const files = Object.entries(file_map).map(([file, names]) => [plainPath(file), names] as const);
  return { hashes: new Map(Object.entries(scenario_hashes)), files: new Map(files) };
}

/** Whether the map was built from this scenario. JSON writers differ in spacing and in how they write accents. */
export function isMapped({ hashes }: ImpactMap, scenario: IrScenario): boolean {
  const spellings = ['', ' '].map((space) => sortedJson(scenario, space)).flatMap((json) => [json, asciiOnly(json)]);
  return spellings.some((json) => hash('sha1', json).slice(0, 12) === hashes.get(scenario.name));
}

function sortedJson(value: unknown, space: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => sortedJson(item, space)).join(`,${space}`)}]`;
  const entries = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .sort(([a], [b]) => compareText(a, b));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${space}${sortedJson(item, space)}`).join(`,${space}`)}}`;
}

function asciiOnly(json: string): string {
  return json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
