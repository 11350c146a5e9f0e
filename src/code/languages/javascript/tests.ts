import type { Node } from '@babel/types';
import type { Snapshot } from '../../../change/snapshot.js';
import { eachChild, parseScript } from '../../syntax/babel.js';
import type { Dialect } from '../../testing/dialect.js';
import type { Field, Kind, Syntax } from '../../testing/term.js';
import type { Range } from '../../text.js';

const MODIFIERS =
  '(\\.(only|skip|todo|fixme|fail|fails|failing|ignore|each|for|concurrent|sequential|serial|parallel|shuffle|' +
  'skipIf|runIf|todoIf|if|effect|scoped|live|prop|timeout|retries|slow))*$';

/** Jest, Vitest, Mocha, Jasmine, AVA, tap, uvu, node:test, Deno, Bun, QUnit, Playwright and Cypress. */
export const dialect: Dialect = {
  kinds: {
    function: 'FunctionDeclaration VariableDeclarator ObjectMethod ClassMethod',
    lambda: 'ArrowFunctionExpression FunctionExpression',
    call: 'CallExpression OptionalCallExpression MemberExpression OptionalMemberExpression TaggedTemplateExpression NewExpression',
    arguments: 'Arguments',
    name: 'Identifier ThisExpression JSXIdentifier',
    literal: 'StringLiteral NumericLiteral BooleanLiteral NullLiteral BigIntLiteral RegExpLiteral TemplateLiteral',
    if: 'IfStatement ConditionalExpression',
    switch: 'SwitchStatement LogicalExpression',
    loop: 'ForStatement ForOfStatement ForInStatement WhileStatement DoWhileStatement',
    catch: 'CatchClause',
    throw: 'ThrowStatement',
    propagate: 'TSSatisfiesExpression',
    return: 'ReturnStatement',
    wrapper: 'ExpressionStatement AwaitExpression TSNonNullExpression VariableDeclaration',
    ignored: 'ImportDeclaration TemplateElement',
  },
  readSyntax,
  hint: /\b([xf]?it|x?test|specify|scenario|QUnit)\b/,
  collects: /(^|\/)(__tests__\/|test-[^/]*$)|(^|[/._-])(test|test-d|tst|spec|e2e|cy)\.\w+$/,
  testCall: new RegExp(
    `^((Deno|QUnit|t|tap)\\.)?([xf]?it|x?test|x?specify|scenario)${MODIFIERS}|^QUnit\\.(skip|only|todo)$`,
  ),
  suiteCall: new RegExp(`^((test|t)\\.)?([xf]?describe|x?context|suite|QUnit\\.module)${MODIFIERS}`),
  nests: /\b(it|test|describe)[.(]/,
  marks: [
    [
      /^[\w.]*\.(skip|fixme|ignore)\b|^x(it|test|specify|describe|context)\b|[({,](skip|ignore):(true|['"`])/,
      'skipped',
    ],
    [/^[\w.]*\.(only)\b|^f(it|describe)\b|[({,]only:true/, 'focused'],
    [/^[\w.]*\.(failing|fails?|todo)\b|[({,](todo|fails|expectFailure):(true|['"`])/, 'expected-failure'],
    [/^[\w.]*\.(skipIf|runIf|todoIf|if)\b|[({,](skip|ignore)(:(?!false)|[,}])/, 'conditional'],
  ],
  skips: [
    [/^(this|t)\.skip$|^pending$/, 'skipped'],
    [/^test\.(skip|fixme)$|^(ctx|context)\.skip$/, 'conditional'],
    [/^(test\.fail|t\.todo)$/, 'expected-failure'],
  ],
  expects: /@ts-expect-error|\$Expect(Type|Error)/,
  asserts:
    /^t\.(?!(test|end|log|comment|diagnostic|context|mock|teardown|timeout|after|before|title|signal|name)\b)\w+$|^((not)?(deep)?(strict)?equal|ok|match|(doesNot)?(throws?|rejects?))$|^(is|eq|td\.verify)$/i,
  fails: /^(t|done)\.fail$/,
  implicit:
    /(^|\.)((get|find)(All)?By[A-Z]\w*|waitFor\w*|done|reject)(\.|$)|^(cy\.|expectTypeOf|assertType)|^t\.plan$|Tester\.run$|^fc\.check$/,
  handle: /^(t|done|reject|assert|expect)$/,
  // A group with no test fails in some runners.
  standIn: (text) => text.replace(/^(it|test)\(|[\s\S]+/, (_, name) => (name ? `${name}.skip(` : 'void 0')),
  hasBareKeys: true,
  catchesAll: /^catch/,
};

const FIELDS: Record<Field, string[]> = { name: ['id', 'key'], condition: ['test'], initializer: [] };

async function readSyntax(snapshot: Snapshot, path: string, kinds: Map<string, Kind>): Promise<Syntax<Node>> {
  const [text, script] = await Promise.all([snapshot.read(path), snapshot.derive(path, parseScript)]);
  return {
    text,
    root: script.program,
    kindOf: (node) => (isTypeAssertion(node) ? 'propagate' : (kinds.get(node.type) ?? 'other')),
    spanOf: (node) => node as Range,
    childrenOf,
    field: (node, name) => FIELDS[name].map((key) => (node as unknown as Record<string, Node>)[key]).find(Boolean),
    comments: () => (script.comments ?? []) as Range[],
    isFlawed: () => false,
  };
}

/** Such as `Expect<Equal<A, B>>`, which the compiler checks. */
function isTypeAssertion(node: Node): boolean {
  return (
    node.type === 'TSTypeReference' &&
    'name' in node.typeName &&
    /^(Expect|Assert|Is[A-Z]|Equal)/.test(node.typeName.name)
  );
}

/** Babel has no node for a list of arguments, so one is made. */
function childrenOf(node: Node): Node[] {
  const listOf = (items: unknown[]): Node => ({ type: 'Arguments', start: node.start, end: node.end, items }) as never;
  if ('callee' in node && 'arguments' in node) return [node.callee as Node, listOf(node.arguments)];
  if (node.type === 'TaggedTemplateExpression') return [node.tag, listOf([node.quasi])];
  const children: Node[] = [];
  eachChild(node, (child) => children.push(child));
  return children;
}
