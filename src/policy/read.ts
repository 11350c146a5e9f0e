import * as v from 'valibot';
import type { Change } from '../change/change.js';
import type { Snapshot } from '../change/snapshot.js';
import { Unreadable } from '../finding.js';
import { valueAt } from './manifest.js';
import { type Data, isMap, type Policy, policySchema } from './schema.js';
import { type FoundSource, findSources, POLICY_FILE } from './sources.js';
import { tidied } from './tidy.js';
import { invalidValues, type KeyPath, misshapen } from './validate.js';

interface Place {
  file: string;
  line: number;
}

export interface Problem extends Place {
  message: string;
}

/** The settings that one snapshot holds, before defaults. */
export interface Settings {
  /** The files that they come from, and those that these link to. */
  files: string[];
  /** Empty when there are problems. */
  data: Data;
  problems: Problem[];
  /** Where a key is set, or else the file where it would be. */
  placeOf(keys: KeyPath): Place;
}

interface Layer {
  file: string;
  /** Where `file` leads, if it can be read. */
  realFile?: string;
  data: Data;
  problems: Problem[];
  lineOf: (keys: KeyPath) => number;
}

export async function readSettings(change: Change, snapshot: Snapshot): Promise<Settings> {
  const layers = await Promise.all(findSources(change, snapshot).map((source) => readLayer(snapshot, source)));
  const problems = layers.flatMap((layer) => layer.problems);
  return {
    files: layers.flatMap((layer) => [layer.file, layer.realFile ?? []].flat()),
    data: problems.length ? {} : layers.map((layer) => layer.data).reduce(merge, {}),
    problems,
    placeOf(keys) {
      const layer = layers.findLast(({ data }) => valueAt(data, keys) !== undefined) ?? layers.at(-1);
      return { file: layer?.file ?? POLICY_FILE, line: layer?.lineOf(keys) ?? 1 };
    },
  };
}

/** `overrides` holds flags and action inputs, already validated. */
export function toPolicy(settings: Data, overrides: Data = {}): Policy {
  return v.parse(policySchema, merge(settings, overrides));
}

async function readLayer(snapshot: Snapshot, { file, folder, pick }: FoundSource): Promise<Layer> {
  try {
    // The parser loads while git reads.
    const [{ parseYaml }] = await Promise.all([import('./yaml.js'), snapshot.read(file)]);
    const { data: written, lineOf } = await snapshot.derive(file, parseYaml);
    const whole = written ?? {};
    const data = tidied(pick && isMap(whole) ? pick(whole) : whole);
    // Another tool's file may hold keys that are none of ours.
    const faults = [...misshapen(data).filter(({ unknown }) => !(unknown && pick)), ...invalidValues(data)];
    const problems = faults.map(({ keys, message }) => ({ file, line: lineOf(keys), message }));
    problems.sort((a, b) => a.line - b.line);
    const realFile = await snapshot.realPath(file);
    return { file, realFile, data: problems.length ? {} : (anchored(data, folder) as Data), problems, lineOf };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { file, data: {}, problems: [{ file, line: error.line ?? 1, message: error.problem }], lineOf: () => 1 };
  }
}

/** Makes the globs of a file in a subfolder relative to the repository. */
function anchored(value: unknown, folder: string): unknown {
  if (folder && Array.isArray(value)) return value.map((each) => anchored(each, folder));
  if (!folder || !isMap(value)) return value;
  const anchor = (glob: string): string => glob.replace(/^(!?)(\.?\/)?/, (_, not: string) => `${not}${folder}/`);
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [
      key,
      key === 'paths' || key === 'path' ? [each as string].flat().map(anchor) : anchored(each, folder),
    ]),
  );
}

/** Maps merge key by key; a list replaces the one below it. */
export function merge(below: Data, above: Data): Data {
  const merged = { ...below };
  for (const [key, value] of Object.entries(above)) {
    const old = below[key];
    merged[key] = isMap(old) && isMap(value) ? merge(old, value) : value;
  }
  return merged;
}
