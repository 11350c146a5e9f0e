import type { ExportNamedDeclaration, ImportDeclaration, Node } from '@babel/types';
import type { Snapshot } from '../../../../change/snapshot.js';
import type { Source } from '../../../imports/source.js';
import { eachChild, parseScript, type Script } from '../../../syntax/babel.js';
import type { ScriptImport } from './lexer.js';

type Found = [source: Node | null | undefined, kind: ScriptImport['kind'], form: ScriptImport['form']];

/** Only a changed file's tree is kept: this may run on thousands of files that no other gate looks at. */
export async function parseImports({ snapshot, path, text }: Source): Promise<ScriptImport[]> {
  return importsInScript(snapshot.isChanged(path) ? await snapshot.derive(path, parseScript) : parseScript(text, path));
}

export function importsInScript({ program }: Script): ScriptImport[] {
  const imports: ScriptImport[] = [];
  const pending: [Node, boolean][] = [[program, false]];
  const awaitedAtTop = new Set<Node>();
  for (const [node, inFunction] of pending) {
    if (node.type === 'AwaitExpression' && !inFunction) awaitedAtTop.add(node.argument);
    const [source, kind, form] = importIn(node, inFunction, awaitedAtTop.has(node)) ?? [];
    const specifier = literalOf(source);
    if (specifier && kind && form)
      imports.push({ specifier, offset: node.start ?? 0, line: node.loc?.start.line ?? 1, kind, form });
    const isFunction = inFunction || 'params' in node;
    eachChild(node, (child) => pending.push([child, isFunction]));
  }
  return imports.sort((a, b) => a.offset - b.offset);
}

function importIn(node: Node, inFunction: boolean, holdsUpLoading: boolean): Found | undefined {
  switch (node.type) {
    case 'ImportDeclaration':
      return [node.source, declaredKind(node), 'import'];
    case 'ExportNamedDeclaration':
    case 'ExportAllDeclaration':
      return [node.source, declaredKind(node as ExportNamedDeclaration), 'export'];
    case 'ImportExpression':
      return [node.source, holdsUpLoading ? 'eager' : 'deferred', 'dynamic-import'];
    case 'TSImportType':
      return [node.source, 'type-only', 'type-import'];
    case 'TSImportEqualsDeclaration':
      return [(node.moduleReference as { expression?: Node }).expression, declaredKind(node), 'import-equals'];
    case 'CallExpression':
      return isRequire(node.callee) ? [node.arguments[0], inFunction ? 'deferred' : 'eager', 'require'] : undefined;
    default:
      return undefined;
  }
}

function isRequire(callee: Node): boolean {
  return callee.type === 'Identifier' && callee.name === 'require';
}

interface Marked {
  type: string;
  importKind?: string | null;
  exportKind?: string | null;
  specifiers?: Marked[];
}

function isMarkedType({ importKind, exportKind }: Marked): boolean {
  return (importKind ?? exportKind ?? 'value') !== 'value';
}

function declaredKind(node: Marked): ScriptImport['kind'] {
  return isMarkedType(node) || (node.specifiers?.length && node.specifiers.every(isMarkedType)) ? 'type-only' : 'eager';
}

function literalOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  return node?.type === 'TemplateLiteral' && !node.expressions.length ? node.quasis[0]?.value.raw : undefined;
}

const TYPE_CONTEXT = /^TS(TypeAnnotation|TypeParameter|TypeReference|TypeAlias|Interface|ClassImplements|TypeQuery)/;

/** The offsets of the imports whose every name is used, and only as a type. TypeScript drops these. */
export async function erasedImports(snapshot: Snapshot, path: string): Promise<Set<number>> {
  const { program } = await snapshot.derive(path, parseScript);
  const [asType, asValue] = [new Set<string>(), new Set<string>()];
  const declarations: ImportDeclaration[] = [];
  const pending: [Node, boolean][] = [[program, false]];
  for (const [node, inType] of pending) {
    if (node.type === 'Identifier' || node.type === 'JSXIdentifier') (inType ? asType : asValue).add(node.name);
    if (node.type === 'ImportDeclaration') declarations.push(node);
    else eachChild(node, (child) => pending.push([child, inType || TYPE_CONTEXT.test(node.type)]));
  }
  const isType = ({ local }: ImportDeclaration['specifiers'][number]): boolean =>
    asType.has(local.name) && !asValue.has(local.name);
  const erased = declarations.filter(({ specifiers }) => specifiers.length && specifiers.every(isType));
  return new Set(erased.map(({ start }) => start ?? 0));
}
