import { always, closure, each, type Grammar, named, nameOf } from '../../functions/grammar.js';
import { outlineReader } from '../../functions/tree-outline.js';
import { child, type PlainNode, textOf } from '../../syntax/plain-tree.js';
import { parse } from './syntax.js';

const OPTIONAL_PARENTHESES = /^(import_from_statement|tuple|tuple_pattern|with_clause)$/;

const grammar: Grammar = {
  functions: { function_definition: named, lambda: closure },
  scopes: { class_definition: nameOf },
  decisions: {
    ...each('if_statement elif_clause conditional_expression boolean_operator except_clause', always),
    ...each('for_statement while_statement for_in_clause if_clause', always),
    case_clause: (node) => !matchesAnything(node),
  },
  wrappers: { tuple_pattern: ({ children }) => children.length === 3 },
  literals: {
    string: (node) => joined([node]),
    concatenated_string: ({ children }) => joined(children),
    integer: ({ text }) => ({ text: text.toLowerCase() }),
    float: ({ text }) => ({ text: `${Number(text) || text.toLowerCase().replace(/^0*\.0*$/, '0')}f` }),
    // In parentheses a type is parsed as an expression, with another tree.
    type: (node) => ({
      text: textOf(node)
        .replace(/[()]|,(?=[\])])/g, '')
        .replaceAll("'", '"'),
    }),
  },
  leftOut: {
    expression_statement: isDocstring,
    ...each('"(" ")"', ({ parent }) => OPTIONAL_PARENTHESES.test(parent?.type ?? '')),
  },
};

export const readOutline = outlineReader(parse, grammar);

/** Formatters change quotes, escapes and the case of prefixes, and join strings that stand side by side. */
function joined(strings: PlainNode[]): { text: string; code: PlainNode[] } {
  const parts = strings.flatMap(({ children }) => children.slice(1, -1));
  const kind = (strings[0]?.children[0]?.text ?? '').toLowerCase().replace(/[^brt]/g, '');
  const content = parts.map(({ type, text }) => (type === 'interpolation' ? '\0' : text)).join('');
  return {
    text: `${kind}"${content.replace(/\\(['"])|\\./g, (sequence, quote) => quote ?? sequence)}`,
    code: parts.filter(({ type }) => type !== 'string_content'),
  };
}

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
