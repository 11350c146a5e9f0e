import {
  always,
  closure,
  closureName,
  each,
  type Found,
  type Grammar,
  named,
  nameOf,
} from '../../functions/grammar.js';
import { outlineReader } from '../../functions/tree-outline.js';
import { child, field, type PlainNode, textOf } from '../../syntax/plain-tree.js';
import { parse } from './syntax.js';

const grammar: Grammar = {
  functions: {
    ...each('method_declaration constructor_declaration local_function_statement', named),
    destructor_declaration: (node) => found(`~${nameOf(node)}`, node),
    operator_declaration: (node) => found(`operator ${textOf(field(node, 'operator'))}`, node),
    conversion_operator_declaration: (node) => found(`operator ${textOf(field(node, 'type'))}`, node),
    accessor_declaration: (node) => found(`${propertyOf(node.parent?.parent)}.${nameOf(node)}`, node),
    ...each('property_declaration indexer_declaration', (node) => found(`${propertyOf(node)}.get`, node)),
    lambda_expression: closure,
    anonymous_method_expression: (node) => found(closureName(node), node),
  },
  scopes: each('class_declaration struct_declaration interface_declaration record_declaration', nameOf),
  decisions: {
    ...each('if_statement conditional_expression conditional_access_expression "&&" "||" "??" "??="', always),
    ...each('for_statement foreach_statement while_statement do_statement', always),
    ...each('catch_clause catch_filter_clause when_clause', always),
    switch_section: (node) => child(node, '"case"'),
    switch_expression_arm: (node) => node.children[0]?.type !== 'discard',
  },
};

export const readOutline = outlineReader(parse, grammar);

function found(name: string, node: PlainNode): Found {
  return { name, body: child(node, 'block', 'arrow_expression_clause') };
}

function propertyOf(node: PlainNode | undefined): string {
  return nameOf(node) || 'this[]';
}
