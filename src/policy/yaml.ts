import { CORE_SCHEMA, constructFromEvents, mergeTag } from 'js-yaml';
import { MEGABYTE, Unreadable } from '../finding.js';
import { invalidYaml, readEvents, treeOf, type YamlNode } from './yaml-tree.js';

const MAX_CHARACTERS = MEGABYTE;
/** Text from a web page may be indented with no-break spaces, which YAML would take as part of a key. */
const PASTED_SPACES = /^[ \u00a0]+|(?<=[:-])\u00a0+/gm;

export interface YamlFile {
  data: unknown;
  /** The line of the deepest of these keys that the file has. */
  lineOf(keys: readonly (string | number)[]): number;
}

/** Strict YAML 1.2, which takes in JSON too. */
export function parseYaml(written: string, path: string): YamlFile {
  if (written.length > MAX_CHARACTERS) {
    throw new Unreadable(path, `it is larger than the limit of ${MAX_CHARACTERS / MEGABYTE} MB`);
  }
  const text = written.replace(PASTED_SPACES, (spaces) => ' '.repeat(spaces.length));
  const events = readEvents(text, path);
  const tree = treeOf(events, text, path);
  try {
    const options = { source: text, schema: CORE_SCHEMA.withTags(mergeTag) };
    return { data: constructFromEvents(events, options)[0], lineOf: (keys) => lineOf(tree, keys) ?? 1 };
  } catch (error) {
    throw invalidYaml(error, path);
  }
}

function lineOf(node: YamlNode | undefined, [key, ...rest]: readonly (string | number)[]): number | undefined {
  if (key === undefined || typeof node?.value !== 'object') return undefined;
  const child = Array.isArray(node.value) ? node.value[Number(key)] : node.value.get(String(key));
  return lineOf(child, rest) ?? child?.line;
}
