import { always, closureName, each, type Found, type Grammar, lastWord, nameOf } from '../../functions/grammar.js';
import { outlineReader } from '../../functions/tree-outline.js';
import { child, type PlainNode } from '../../syntax/plain-tree.js';
import { parse } from './syntax.js';

const grammar: Grammar = {
  functions: {
    function_declaration: (node) => found(nameOf(node), node),
    anonymous_function: (node) => found(closureName(node), node),
    secondary_constructor: (node) => found('constructor', node),
    anonymous_initializer: (node) => found('init', node),
    getter: (node) => found(`${propertyOf(node)}.get`, node),
    setter: (node) => found(`${propertyOf(node)}.set`, node),
    lambda_literal: (node) => ({
      name: closureName(node),
      body: node.children[node.children.findLastIndex(({ type }) => type === '"->"' || type === '"{"') + 1],
    }),
  },
  scopes: each('class_declaration object_declaration', nameOf),
  decisions: {
    ...each('if_expression for_statement while_statement do_while_statement catch_block "&&" "||" "?:" "?."', always),
    when_entry: (node) => !child(node, '"else"'),
    // The `if` of a guard, which the parser was given as a comma.
    '","': ({ text }) => text === 'i',
  },
};

export const readOutline = outlineReader(parse, grammar);

function found(name: string, node: PlainNode): Found {
  return { name, body: child(node, 'function_body', 'block') };
}

function propertyOf({ parent }: PlainNode): string {
  return lastWord(child(parent, 'variable_declaration')?.children ?? []) ?? 'property';
}
