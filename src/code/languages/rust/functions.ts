import { always, closure, each, type Grammar, lastWord, named, nameOf } from '../../functions/grammar.js';
import { outlineReader } from '../../functions/tree-outline.js';
import { field, type PlainNode, textOf } from '../../syntax/plain-tree.js';
import { parse } from './syntax.js';

const grammar: Grammar = {
  functions: { function_item: named, closure_expression: closure },
  scopes: {
    ...each('mod_item trait_item', nameOf),
    impl_item: (node) => lastWord(node.children.filter((part) => part.field === 'type')),
  },
  decisions: {
    ...each('if_expression for_expression while_expression loop_expression try_expression', always),
    // Elsewhere they start a closure or a reference.
    ...each('"&&" "||"', ({ parent }) => parent?.type === 'binary_expression' || parent?.type === 'let_chain'),
    let_declaration: (node) => field(node, 'alternative'),
    match_arm: (node) => field(node, 'pattern')?.children[0]?.type !== '"_"',
    match_pattern: (node) => field(node, 'condition'),
  },
  wrappers: {
    block: ({ parent, children }) =>
      children.length === 3 && /^(match_arm|closure_expression)$/.test(parent?.type ?? ''),
  },
  leftOut: each('mod_item function_item impl_item', isForTests),
};

export const readOutline = outlineReader(parse, grammar);

const TEST_ATTRIBUTE = /^#\[(cfg\((all\()?test[,)]|(\w+::)*(test|bench|rstest)[\](])/;

function isForTests(item: PlainNode): boolean {
  const siblings = item.parent?.children ?? [];
  for (let at = siblings.indexOf(item) - 1; siblings[at]?.type === 'attribute_item'; at--) {
    if (TEST_ATTRIBUTE.test(textOf(siblings[at]))) return true;
  }
  return false;
}
