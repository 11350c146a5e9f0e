import { field, type PlainNode, textOf } from '../syntax/plain-tree.js';
import { ANONYMOUS, callbackName } from './outline.js';

export interface Found {
  name: string;
  /** Without one it is only a declaration. */
  body: PlainNode | undefined;
}

type ByType<T> = Record<string, (node: PlainNode) => T>;

/** What a language's node types mean. */
export interface Grammar {
  functions: ByType<Found | undefined>;
  /** Classes and the like, which qualify the names inside them. */
  scopes: ByType<string | undefined>;
  decisions: ByType<unknown>;
  /** Beside parentheses, nodes whose first and last child are brackets that a formatter may add. */
  wrappers?: ByType<unknown>;
  /** What a formatter may spell another way: one spelling for them all, and the code that is embedded in it. */
  literals?: ByType<{ text: string; code?: PlainNode[] }>;
  /** Documentation, layout, and tests that live among the code. */
  leftOut?: ByType<unknown>;
}

export function each<T>(types: string, value: (node: PlainNode) => T): ByType<T> {
  return Object.fromEntries(types.split(' ').map((type) => [type, value]));
}

export const always = (): boolean => true;

export function nameOf(node: PlainNode | undefined): string {
  return textOf(field(node, 'name'));
}

export function named(node: PlainNode): Found {
  return { name: nameOf(node), body: field(node, 'body') };
}

export function closure(node: PlainNode): Found {
  return { name: closureName(node), body: field(node, 'body') };
}

const WRAPPER = /^(argument|value_argument|expression_list|literal_element|annotated_lambda|parenthesized_expression)$/;
const ARGUMENTS = /^(argument_list|arguments|value_arguments)$/;
const BINDING =
  /^(assignment(_expression|_statement)?|variable_declarator|(short_var|let|property)_declaration|var_spec|keyed_element|pair|array_element_initializer)$/;

/** A closure is called after the variable that holds it, or the function that it is passed to. */
export function closureName(node: PlainNode): string {
  let outer = node;
  while (outer.parent && WRAPPER.test(outer.parent.type)) outer = outer.parent;
  const { parent } = outer;
  if (!parent) return ANONYMOUS;
  if (BINDING.test(parent.type)) return wordBefore(outer) ?? ANONYMOUS;
  if (ARGUMENTS.test(parent.type)) return callbackName(wordBefore(parent));
  return outer.type === 'annotated_lambda' ? callbackName(wordBefore(outer)) : ANONYMOUS;
}

function wordBefore(node: PlainNode): string | undefined {
  const siblings = (node.parent as PlainNode).children;
  return lastWord(siblings.slice(0, siblings.indexOf(node)));
}

const NO_NAME = /arguments?(_list)?$|^user_type$/;

/** The last name among the nodes, passing over arguments and the types of variables. */
export function lastWord(nodes: PlainNode[]): string | undefined {
  for (const node of nodes.toReversed()) {
    if (NO_NAME.test(node.type) || node.type.startsWith('"') || (node.field === 'type' && nodes.length > 2)) continue;
    const word = /^[\p{L}_@][\p{L}\p{N}_?!]*$/u.test(node.text) ? node.text : lastWord(node.children);
    if (word) return word;
  }
  return undefined;
}
