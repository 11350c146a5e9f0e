import { always, closure, closureName, each, type Found, type Grammar, nameOf } from '../../functions/grammar.js';
import { callbackName } from '../../functions/outline.js';
import { outlineReader } from '../../functions/tree-outline.js';
import { field, type PlainNode, textOf } from '../../syntax/plain-tree.js';
import { parse } from './syntax.js';

/** These run their block many times or not at all: they are Ruby's loops. */
const LOOP =
  /^(each(_\w+)?|reverse_each|(flat_|filter_)?map|collect(_concat)?|select|filter|reject|find(_all|_index|_each)?|detect|fetch|r?index|reduce|inject|sum|count|(any|all|none|one)\?|(sort|min|max|minmax|group)(_by)?|(take|drop|chunk)_while|(delete|keep)_if|partition|uniq|grep(_v)?|zip|to_h|transform_(keys|values)|with_(index|object)|cycle|loop|times|upto|downto|step)!?$/;

const METHOD = /^(method|singleton_method|lambda)$/;
const RUNNABLE = /^(method|singleton_method|block|do_block)$/;

const grammar: Grammar = {
  functions: {
    ...each('method singleton_method', (node) => ({ name: nameOf(node), body: bodyOf(node) })),
    lambda: closure,
    ...each('block do_block', blockFunction),
  },
  scopes: each('class module', nameOf),
  decisions: {
    ...each('if unless elsif if_modifier unless_modifier conditional when in_clause if_guard unless_guard', always),
    ...each('for while until while_modifier until_modifier rescue rescue_modifier', always),
    ...each('"&&" "||" "and" "or" "&&=" "||=" "&."', always),
    ...each('block do_block', isLoop),
    block_argument: (node) => LOOP.test(calleeOf(node.parent?.parent)),
  },
};

export const readOutline = outlineReader(parse, grammar);

function bodyOf(node: PlainNode): PlainNode | undefined {
  return field(node, 'body') ?? node.children.at(-1);
}

function calleeOf(call: PlainNode | undefined): string {
  return textOf(field(call, 'method'));
}

/** A block is part of its method, unless it is kept for later. Outside any method it is a function of its own. */
function blockFunction(block: PlainNode): Found | undefined {
  const call = block.parent as PlainNode;
  if (call.type === 'lambda') return undefined;
  const [callee, body] = [calleeOf(call), bodyOf(block)];
  if (callee === 'lambda' || callee === 'proc') return { name: closureName(call), body };
  const symbol = field(call, 'arguments')?.children.find(({ type }) => type === 'simple_symbol');
  if (callee === 'define_method' && symbol) return { name: symbol.text.slice(1), body };
  return isInside(block, METHOD) || isLoop(block) ? undefined : { name: callbackName(callee), body };
}

function isLoop(block: PlainNode): boolean {
  return LOOP.test(calleeOf(block.parent)) && isInside(block, RUNNABLE);
}

function isInside({ parent }: PlainNode, type: RegExp): boolean {
  return parent !== undefined && (type.test(parent.type) || isInside(parent, type));
}
