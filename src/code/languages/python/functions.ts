import { always, closure, each, type Grammar, named, nameOf } from '../../functions/grammar.js';
import { child, type PlainNode, textOf } from '../../syntax/plain-tree.js';

const OPTIONAL_PARENTHESES = /^(import_from_statement|tuple|tuple_pattern|with_clause)$/;

export const grammar: Grammar = {
  functions: { function_definition: named, lambda: closure },
  scopes: { class_definition: nameOf },
  decisions: {
    ...each('if_statement elif_clause conditional_expression boolean_operator except_clause', always),
    ...each('for_statement while_statement for_in_clause if_clause', always),
    case_clause: (node) => !matchesAnything(node),
  },
  leftOut: {
    expression_statement: isDocstring,
    ...each('"(" ")"', ({ parent }) => OPTIONAL_PARENTHESES.test(parent?.type ?? '')),
  },
};

/** `case _:` or `case other:`. A guard counts by itself. */
function matchesAnything(clause: PlainNode): boolean {
  return (
    !child(clause, '","') &&
    /^(?!(None|True|False)$)[\p{L}_][\p{L}\p{N}_]*$/u.test(textOf(child(clause, 'case_pattern')))
  );
}

function isDocstring({ children }: PlainNode): boolean {
  const [only] = children;
  return children.length === 1 && only?.type === 'string' && !child(only, 'interpolation');
}
