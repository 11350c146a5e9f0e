import { always, closure, each, type Grammar, lastWord, named, nameOf } from '../../functions/grammar.js';
import { outlineReader } from '../../functions/tree-outline.js';
import { child, field, type PlainNode } from '../../syntax/plain-tree.js';
import { parse } from './syntax.js';

const grammar: Grammar = {
  functions: {
    function_declaration: named,
    method_declaration: (node) => ({ name: `${receiverOf(node)}.${nameOf(node)}`, body: field(node, 'body') }),
    func_literal: closure,
  },
  scopes: {},
  decisions: each('if_statement for_statement expression_case type_case communication_case "&&" "||"', always),
};

export const readOutline = outlineReader(parse, grammar);

function receiverOf(method: PlainNode): string | undefined {
  const type = field(child(field(method, 'receiver'), 'parameter_declaration'), 'type');
  return type && lastWord([type]);
}
