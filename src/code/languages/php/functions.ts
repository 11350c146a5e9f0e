import { always, closure, each, type Grammar, named, nameOf } from '../../functions/grammar.js';
import { outlineReader } from '../../functions/tree-outline.js';
import { child, field, textOf } from '../../syntax/plain-tree.js';
import { parse } from './syntax.js';

const grammar: Grammar = {
  functions: {
    ...each('function_definition method_declaration', named),
    ...each('anonymous_function arrow_function', closure),
    property_hook: (node) => ({
      name: `${nameOf(child(node.parent?.parent, 'property_element')).slice(1)}.${textOf(child(node, 'name'))}`,
      body: field(node, 'body'),
    }),
  },
  scopes: each('class_declaration trait_declaration enum_declaration', nameOf),
  decisions: {
    ...each('if_statement else_if_clause conditional_expression case_statement match_conditional_expression', always),
    ...each('for_statement foreach_statement while_statement do_statement catch_clause', always),
    ...each('"&&" "||" "and" "or" "??" "??=" "?->"', always),
  },
};

export const readOutline = outlineReader(parse, grammar);
