import { type ParseResult, type ParserPlugin, parse } from '@babel/parser';
import type { Node } from '@babel/types';
import { extensionOf } from '../../change/paths.js';
import { asUnreadableIfTooDeep, BadSyntax, refuseIfTooLargeToParse } from '../unreadable.js';
import { scriptsOf } from './scripts.js';

export type Script = ParseResult;

/** Use through `snapshot.derive`, so that gates share the tree. Offsets and lines are those of the whole file. */
export function parseScript(text: string, path: string): Script {
  refuseIfTooLargeToParse(text, path);
  const { code, extension } = scriptsOf(text, extensionOf(path));
  const options = {
    sourceType: 'unambiguous',
    attachComment: false,
    createImportExpressions: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowUndeclaredExports: true,
    // Faults such as a name declared twice are the compiler's business; the tree is whole.
    errorRecovery: true,
  } as const;
  try {
    return parse(code, { ...options, plugins: pluginsFor(extension, path) });
  } catch (error) {
    if (error instanceof RangeError) throw asUnreadableIfTooDeep(error, path);
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new BadSyntax(path, `it does not parse: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

function pluginsFor(extension: string, path: string): ParserPlugin[] {
  const shared: ParserPlugin[] = [
    'decorators',
    'decoratorAutoAccessors',
    'deferredImportEvaluation',
    'sourcePhaseImports',
  ];
  if (extension === 'tsx') return [...shared, 'typescript', 'jsx'];
  if (extension.endsWith('ts')) return [...shared, ['typescript', { dts: /\.d\.[cm]?ts$/.test(path) }]];
  return [...shared, 'jsx', 'flow', 'exportDefaultFrom'];
}

/** Calls `visit` on each child of a node, in source order within each field. */
export function eachChild(node: Node, visit: (child: Node) => void): void {
  for (const key in node) {
    const value = (node as unknown as Record<string, unknown>)[key];
    if (typeof value !== 'object' || value === null || key === 'loc' || key === 'extra') continue;
    if (!Array.isArray(value)) {
      if ('type' in value) visit(value as Node);
    } else if (key !== 'comments' && key !== 'errors') {
      for (const item of value) if (item) visit(item);
    }
  }
}
