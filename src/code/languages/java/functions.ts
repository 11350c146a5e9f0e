import { always, closure, each, type Grammar, named, nameOf } from '../../functions/grammar.js';
import { outlineReader } from '../../functions/tree-outline.js';
import { child } from '../../syntax/plain-tree.js';
import { parse } from './syntax.js';

const grammar: Grammar = {
  functions: {
    ...each('method_declaration constructor_declaration compact_constructor_declaration', named),
    lambda_expression: closure,
    static_initializer: (node) => ({ name: 'static', body: child(node, 'block') }),
    block: (node) => (node.parent?.type === 'class_body' ? { name: 'init', body: node } : undefined),
  },
  scopes: each('class_declaration interface_declaration enum_declaration record_declaration enum_constant', nameOf),
  decisions: {
    ...each('if_statement ternary_expression catch_clause guard "&&" "||"', always),
    ...each('for_statement enhanced_for_statement while_statement do_statement', always),
    switch_label: (node) => !child(node, '"default"'),
  },
};

export const readOutline = outlineReader(parse, grammar);
