import type { Node, Tree } from 'web-tree-sitter';
import { folderOf } from '../../../../change/paths.js';
import type { Snapshot } from '../../../../change/snapshot.js';
import { addTo } from '../../../../collections.js';
import type { Edge } from '../../../imports/edge.js';
import { closest } from '../../../imports/places.js';
import { type Source, scanned, usingTree } from '../../../imports/source.js';
import { parse } from '../syntax.js';

const AUTOLOADED = /^(?:.*?\/)??(?:app\/[^/]+(?:\/concerns)?|lib)\/(.*)\.rb$/;
const UNDER_APP = /^(?:.*?\/)??app\/(.*)\.rb$/;
const WITH_CONSTANTS = ['class', 'module', 'assignment', 'scope_resolution', 'constant'];

interface Use {
  specifier: string;
  line: number;
  /** The modules around it, innermost first, then `''`. */
  scopes: string[];
}

/** A path and a constant come to one key, whatever acronyms the project has. */
function keyOf(name: string): string {
  return name.replaceAll('::', '/').replaceAll('_', '').toLowerCase();
}

/** Finds the files that a file's constants would be autoloaded from, by the naming that Rails and gems keep to. */
export function constantFinder(snapshot: Snapshot, sources: string[]): (path: string) => Promise<Edge[]> {
  const files = new Map<string, string[]>();
  for (const path of sources) {
    const names = [AUTOLOADED, UNDER_APP].flatMap((root) => root.exec(path)?.[1] ?? []);
    for (const name of names) addTo(files, keyOf(name), path);
  }
  const namespaces = new Set([...files.keys()].map(folderOf));
  // `Order::STATES` is in Order's file, but `Billing::Other` need not be in Billing's.
  const declaring = (key: string): string[] | undefined =>
    files.get(key) ?? (namespaces.has(folderOf(key)) ? undefined : files.get(folderOf(key)));

  return async (from) => {
    const edges = new Map<string, Edge>();
    for (const { specifier, line, scopes } of await scanned(snapshot, from, readUses)) {
      const key = keyOf(specifier).replace(/^\//, '');
      const head = key.split('/', 1)[0] as string;
      const scope = scopes.find((each) => files.has(each + head) || namespaces.has(each + head));
      const [to] = closest(from, (scope !== undefined && declaring(scope + key)) || [], String);
      if (to && to !== from && !edges.has(to)) edges.set(to, { specifier, line, kind: 'mention', from, to: [to] });
    }
    return [...edges.values()];
  };
}

function readUses(source: Source): Promise<Use[]> {
  return usingTree(source, parse, usesIn);
}

function usesIn(tree: Tree): Use[] {
  const uses: Use[] = [];
  const defined = new Set<string>();
  const open: { end: number; scopes: string[] }[] = [];
  let readTo = 0;
  for (const node of tree.rootNode.descendantsOfType(WITH_CONSTANTS)) {
    while ((open.at(-1)?.end ?? Infinity) <= node.startIndex) open.pop();
    const scopes = open.at(-1)?.scopes ?? [''];
    const name = definedBy(node);
    if (name) {
      readTo = name.endIndex;
      defined.add(name.text);
      if (node.type !== 'assignment')
        open.push({ end: node.endIndex, scopes: [`${scopes[0]}${keyOf(name.text)}/`, ...scopes] });
    } else if (node.startIndex >= readTo && (node.type === 'constant' || node.type === 'scope_resolution')) {
      readTo = node.endIndex;
      uses.push({
        specifier: node.text,
        line: node.startPosition.row + 1,
        scopes: node.text.startsWith('::') ? [''] : scopes,
      });
    }
  }
  return uses.filter(({ specifier }) => !defined.has(specifier));
}

function definedBy(node: Node): Node | null {
  if (node.type === 'class' || node.type === 'module') return node.childForFieldName('name');
  const left = node.type === 'assignment' ? node.childForFieldName('left') : null;
  return left?.type === 'constant' ? left : null;
}
