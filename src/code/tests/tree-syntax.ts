import type { Node } from 'web-tree-sitter';
import type { Snapshot } from '../../change/snapshot.js';
import { parseTree } from '../syntax/tree-sitter.js';
import type { Kind, Span, Syntax } from './term.js';

const COMMENTS = ['comment', 'line_comment', 'block_comment'];

export async function treeSyntax(snapshot: Snapshot, path: string, kinds: Map<string, Kind>): Promise<Syntax<Node>> {
  const [text, { rootNode }] = await Promise.all([snapshot.read(path), snapshot.derive(path, parseTree)]);
  const spanOf = (node: Node): Span => ({ start: node.startIndex, end: node.endIndex });
  return {
    text,
    root: rootNode,
    kindOf: ({ type }) => kinds.get(type) ?? (COMMENTS.includes(type) ? 'ignored' : 'other'),
    spanOf,
    childrenOf: (node) => node.namedChildren,
    field: (node, name) => node.childForFieldName(name) ?? undefined,
    comments: () => rootNode.descendantsOfType(COMMENTS).map(spanOf),
    isFlawed: (node) => node.hasError,
  };
}
