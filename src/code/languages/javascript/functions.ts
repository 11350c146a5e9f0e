import type { Function as FunctionNode, JSXText, Node, SourceLocation, StaticBlock } from '@babel/types';
import type { Snapshot } from '../../../change/snapshot.js';
import { Unreadable } from '../../../finding.js';
import { ANONYMOUS, callbackName, type Outline, OutlineBuilder, type Span } from '../../functions/outline.js';
import { parseScript } from '../../syntax/babel.js';

const FUNCTIONS = new Set([
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
  'StaticBlock',
]);

/** As in ESLint's `complexity` rule. */
const DECISIONS = new Set([
  'IfStatement',
  'ConditionalExpression',
  'LogicalExpression',
  'ForStatement',
  'ForInStatement',
  'ForOfStatement',
  'WhileStatement',
  'DoWhileStatement',
  'CatchClause',
  'AssignmentPattern',
]);
const LOGICAL_ASSIGNMENTS = new Set(['&&=', '||=', '??=']);

const FIELDS = new Set(['ClassProperty', 'ClassPrivateProperty', 'ClassAccessorProperty']);

/** These pass a name on to the function that they wrap. */
const CASTS = new Set(['TSAsExpression', 'TSSatisfiesExpression', 'TSTypeAssertion', 'TypeCastExpression']);

/** Positions, and what a formatter may change. */
const NO_CODE = new Set(['type', 'start', 'end', 'loc', 'range', 'extra', 'shorthand']);

export async function readOutline(snapshot: Snapshot, path: string): Promise<Outline> {
  const [{ program, errors }, text] = await Promise.all([snapshot.derive(path, parseScript), snapshot.read(path)]);
  // Babel reads on as if the semicolon were there. It sees the same fault in the old `assert { type }` of an import.
  const fault = errors?.find(
    ({ reasonCode, pos }) =>
      reasonCode === 'MissingSemicolon' &&
      !/^\s*(assert\s*)?\{\s*['"]?(type|resolution-mode)/.test(text.slice(pos, pos + 60)),
  );
  if (fault) throw new Unreadable(path, 'it does not parse: Missing semicolon', fault.loc.line);
  const outline = new OutlineBuilder(spanOf(program));
  new Walk(outline).fields(program);
  return outline.finish();
}

/** Takes its tokens from the tree, so quotes, semicolons, trailing commas and spare parentheses are no part of them. */
class Walk {
  constructor(private readonly outline: OutlineBuilder) {}

  /** `name` is what the node is bound to; `callee` is the function that it is passed to. */
  node(node: Node, name?: string, callee?: string): void {
    const { outline } = this;
    if (node.type === 'Identifier' && !node.typeAnnotation && !node.optional && !node.decorators) {
      outline.token(node.name, lineOf(node));
    } else if (FUNCTIONS.has(node.type)) this.#function(node as FunctionNode, name, callee);
    else if (node.type === 'JSXText') this.#text(node);
    else if (node.type !== 'EmptyStatement' && !isBlankJsx(node)) {
      outline.token(`<${node.type}`, node.type === 'BlockStatement' ? 0 : lineOf(node));
      if (isDecision(node)) outline.decide();
      const scope = CASTS.has(node.type) ? undefined : (declaredName(node) ?? name);
      if (FIELDS.has(node.type)) outline.aside(() => this.fields(node));
      else if (scope) outline.within(scope, () => this.fields(node));
      else this.fields(node, name);
      outline.token('>', 0);
    }
  }

  fields(node: Node, name?: string, skip?: string): void {
    for (const key in node) {
      const value = (node as unknown as Record<string, unknown>)[key];
      if (value === null || value === undefined || value === false || NO_CODE.has(key) || key === skip) continue;
      if (typeof value !== 'object') this.outline.token(`${key}=${value}`, lineOf(node));
      else if (Array.isArray(value)) this.#list(node, key, value);
      else this.#child(node, key, value, name);
    }
  }

  #list(node: Node, key: string, items: (Node | null)[]): void {
    const callee = key === 'arguments' && 'callee' in node ? lastName(node.callee) : undefined;
    for (const item of items) {
      if (!item) this.outline.token('<hole>', 0);
      else if (key === 'body' || key === 'consequent') this.outline.statement(lineOf(item), () => this.node(item));
      else this.node(item, undefined, callee);
    }
  }

  #child(node: Node, key: string, value: object, name?: string): void {
    const child = value as Node;
    if (node.type === 'TemplateElement') this.outline.token(`\`${node.value.raw}`, lineOf(node));
    else if (key === 'key' && child.type === 'StringLiteral' && !('computed' in node && node.computed)) {
      this.outline.token(child.value, lineOf(child));
    } else {
      // In `for (a;;)` and `for (;a;)` only the field tells them apart.
      if (node.type === 'ForStatement') this.outline.token(key, 0);
      this.node(child, boundName(node, key) ?? (key === 'expression' ? name : undefined));
    }
  }

  #function(node: FunctionNode | StaticBlock, name?: string, callee?: string): void {
    if (node.type === 'StaticBlock') {
      const heading = { ownName: 'static', nameLine: lineOf(node), span: spanOf(node), body: spanOf(node) };
      this.outline.add(
        heading,
        () => this.outline.token('static', lineOf(node)),
        () => this.fields(node),
      );
      return;
    }
    const declared = 'key' in node ? keyName(node) : 'id' in node ? node.id?.name : undefined;
    const { body } = node;
    const ownName =
      (node.type === 'FunctionExpression' ? (name ?? declared) : (declared ?? name)) ?? callbackName(callee);
    this.outline.add(
      { ownName, nameLine: lineOf('key' in node ? node.key : node), span: spanOf(node), body: spanOf(body) },
      () => {
        this.outline.token(node.type, lineOf(node));
        this.fields(node, undefined, 'body');
      },
      () => (body.type === 'BlockStatement' ? this.fields(body) : this.node(body)),
    );
  }

  /** A formatter wraps the text of JSX anew. */
  #text(node: JSXText): void {
    for (const word of node.value.match(/\S+/g) ?? []) this.outline.token(`'${word}`, 0);
  }
}

function isDecision(node: Node): boolean {
  switch (node.type) {
    case 'SwitchCase':
      return Boolean(node.test);
    case 'AssignmentExpression':
      return LOGICAL_ASSIGNMENTS.has(node.operator);
    case 'OptionalMemberExpression':
    case 'OptionalCallExpression':
      return node.optional;
    default:
      return DECISIONS.has(node.type);
  }
}

/** A comment in JSX, or the `{' '}` that a formatter puts at the end of a line. */
function isBlankJsx(node: Node): boolean {
  if (node.type !== 'JSXExpressionContainer') return false;
  const { expression } = node;
  return expression.type === 'JSXEmptyExpression' || (expression.type === 'StringLiteral' && expression.value === ' ');
}

function declaredName(node: Node): string | undefined {
  return node.type === 'ClassDeclaration' || node.type === 'TSModuleDeclaration' ? lastName(node.id) : undefined;
}

/** The name that `node` gives to what it holds under `key`. */
function boundName(node: Node, key: string): string | undefined {
  if (key === 'init') return node.type === 'VariableDeclarator' ? lastName(node.id) : undefined;
  if (key === 'declaration') return isUnnamedDefault(node) ? 'default' : undefined;
  if (key === 'value') return 'key' in node ? keyName(node) : undefined;
  const assigns = node.type === 'AssignmentExpression' || node.type === 'AssignmentPattern';
  return key === 'right' && assigns ? dottedName(node.left) : undefined;
}

function isUnnamedDefault(node: Node): boolean {
  return node.type === 'ExportDefaultDeclaration' && node.declaration.type !== 'ObjectExpression';
}

function keyName({ key, computed }: { key: Node; computed?: boolean }): string {
  const name = computed && key.type !== 'StringLiteral' ? `[${dottedName(key) ?? ''}]` : lastName(key);
  return name || ANONYMOUS;
}

function lastName(node: Node | null | undefined): string | undefined {
  switch (node?.type) {
    case 'Identifier':
      return node.name;
    case 'PrivateName':
      return `#${node.id.name}`;
    case 'StringLiteral':
    case 'NumericLiteral':
      return String(node.value);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return lastName(node.property);
    default:
      return undefined;
  }
}

/** `Cart.prototype.total` is `Cart.total`, and `module.exports.load` is `load`. */
function dottedName(node: Node): string | undefined {
  if (node.type !== 'MemberExpression') return lastName(node);
  const [owner, name] = [dottedName(node.object), lastName(node.property)];
  if (name === 'prototype') return owner;
  return owner && name && owner !== 'exports' && owner !== 'module' ? `${owner}.${name}` : name;
}

function lineOf(node: Node): number {
  return (node.loc as SourceLocation).start.line;
}

function spanOf(node: Node): Span {
  const { start, end } = node.loc as SourceLocation;
  const [line, column, endLine, endColumn] = [start.line, start.column, end.line, end.column];
  return { start: node.start as number, end: node.end as number, line, column, endLine, endColumn };
}
