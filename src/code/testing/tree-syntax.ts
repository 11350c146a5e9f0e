import type { Node } from 'web-tree-sitter';
import type { ParseTree } from '../syntax/tree-sitter.js';
import type { Range } from '../text.js';
import type { Dialect } from './dialect.js';
import type { Kind, Syntax } from './term.js';

const COMMENTS = ['comment', 'line_comment', 'block_comment'];

/** For the languages that tree-sitter parses. */
export function syntaxReader(parse: ParseTree): Dialect['readSyntax'] {
  return async (snapshot, path, kinds) => {
    const [text, { rootNode }] = await Promise.all([snapshot.read(path), snapshot.derive(path, parse)]);
    return syntaxOf(text, rootNode, kinds);
  };
}

function syntaxOf(text: string, rootNode: Node, kinds: Map<string, Kind>): Syntax<Node> {
  const spanOf = (node: Node): Range => ({ start: node.startIndex, end: node.endIndex });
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
