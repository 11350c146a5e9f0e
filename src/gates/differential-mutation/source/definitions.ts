import type { Node } from '@babel/types';
import type { Snapshot } from '../../../change/snapshot.js';
import { eachChild, parseScript } from '../../../code/syntax/babel.js';
import { behaviourOf } from './behaviour.js';

export interface Definition {
  name: string;
  digest: string;
}

/** The imports, variables, fields and enums outside a script's functions. */
export async function definitionsOf(snapshot: Snapshot, path: string): Promise<Definition[]> {
  const definitions: Definition[] = [];
  const visit = (node: Node): void => {
    if (/Function|Method/.test(node.type)) return;
    for (const [target, value] of bindingsOf(node)) {
      // Whether a function has changed is known more exactly.
      if (/Function/.test(value?.type ?? '')) continue;
      definitions.push({ name: nameIn(target), digest: behaviourOf([target, value]) });
    }
    eachChild(node, visit);
  };
  visit((await snapshot.derive(path, parseScript)).program);
  return definitions;
}

function bindingsOf(node: Node): [target: Node, value: Node | null | undefined][] {
  switch (node.type) {
    case 'ImportDeclaration':
      return node.specifiers.map((each) => [each, node.source]);
    case 'VariableDeclarator':
      return (node.id.type === 'ObjectPattern' ? node.id.properties : [node.id]).map((each) => [each, node.init]);
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return [[node.key, node.value]];
    case 'AssignmentExpression':
      return [[node.left, node.right]];
    case 'TSEnumDeclaration':
      return [[node.id, node]];
    default:
      return [];
  }
}

function nameIn(node: Node): string {
  if (node.type === 'Identifier') return node.name;
  const inner = ['local', 'value', 'property', 'left', 'id']
    .map((key) => Reflect.get(node, key))
    .find((each) => each?.type);
  return inner ? nameIn(inner) : '';
}
