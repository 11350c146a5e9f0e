import { type Document, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { messageOf, Unreadable } from '../finding.js';

export interface YamlFile {
  data: unknown;
  /** The line of the deepest of these keys that the file has. */
  lineOf(keys: readonly (string | number)[]): number;
}

/** Strict YAML 1.2, which takes in JSON too. */
export function parseYaml(text: string, path: string): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });
  const [error] = document.errors;
  if (error) throw new Unreadable(path, `invalid YAML: ${error.message}`, lineCounter.linePos(error.pos[0]).line);
  try {
    return { data: document.toJS(), lineOf: (keys) => lineCounter.linePos(offsetOf(document, keys)).line };
  } catch (cause) {
    throw new Unreadable(path, `invalid YAML: ${messageOf(cause)}`);
  }
}

function offsetOf(document: Document, keys: readonly (string | number)[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((each) => isScalar(each.key) && String(each.key.value) === key)
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    offset = ((pair?.key ?? node) as Node | undefined)?.range?.[0] ?? offset;
  }
  return offset;
}
