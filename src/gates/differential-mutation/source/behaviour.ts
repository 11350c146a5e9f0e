import type { Node } from '@babel/types';
import { hashOf } from '../../../code/functions/outline.js';

/** Positions, spelling and types. */
const NO_BEHAVIOUR = new Set(
  'start end loc range extra typeAnnotation returnType typeParameters typeArguments accessibility'.split(' '),
);
const CASTS = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'TSNonNullExpression', 'TSTypeAssertion']);

/** A digest of what some syntax does when it runs. */
export function behaviourOf(syntax: unknown): string {
  return hashOf([JSON.stringify(syntax, (key, value) => (NO_BEHAVIOUR.has(key) ? undefined : bare(value)))]);
}

function bare(value: unknown): unknown {
  const node = value as Node | null | undefined;
  if (typeof value === 'bigint') return `${value}`;
  if (node?.type === 'Identifier') return node.decorators ? node : `$${node.name}`;
  return node && CASTS.has(node.type) ? bare(Reflect.get(node, 'expression')) : value;
}
