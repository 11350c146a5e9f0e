import type { Node } from '@babel/types';

const LOGGER = /^_?(console|log|logger|logging|debug)$/i;
const LEVEL = /^(log|trace|debug|verbose|info|warn|warning|error|fatal|dir|table|time|timeEnd|group|groupEnd)$/;

/** Code that only logs. No test should have to pin it down. */
export function isArid(node: Node): boolean {
  switch (node.type) {
    case 'ExpressionStatement':
      return isArid(node.expression);
    case 'BlockStatement':
      return node.body.length > 0 && node.body.every(isArid);
    case 'IfStatement':
      return isArid(node.consequent) && (!node.alternate || isArid(node.alternate));
    case 'CallExpression':
    case 'OptionalCallExpression':
      return isLogMethod(node.callee);
    default:
      return false;
  }
}

function isLogMethod(callee: Node): boolean {
  // A bare `log(x)` may be a logarithm.
  if (callee.type === 'Identifier') return callee.name === 'debug';
  const isMember = callee.type === 'MemberExpression' || callee.type === 'OptionalMemberExpression';
  return isMember && LEVEL.test(lastName(callee)) && LOGGER.test(lastName(callee.object));
}

function lastName(node: Node): string {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'PrivateName') return node.id.name;
  return 'property' in node ? lastName(node.property) : '';
}
