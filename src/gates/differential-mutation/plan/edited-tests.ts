import type { Node, Statement } from '@babel/types';
import type { Snapshot } from '../../../change/snapshot.js';
import { hashOf } from '../../../code/functions/outline.js';
import { parseScript } from '../../../code/syntax/babel.js';
import { Unreadable } from '../../../finding.js';
import { behaviourOf } from '../source/behaviour.js';

interface Case {
  /** Absent where it is computed. */
  title?: string;
  /** Of the test, and of all the code around it but other tests. */
  digest: string;
}

const TEST = /^(it|test|specify)$/;
const GROUP = /^(describe|suite|context)$/;
const PLAIN_MODIFIER = /^(each|for|concurrent)$/;

/**
 * The titles of the base's tests that may be weaker now; none for a file that only gains tests.
 * Without an answer, any test that loads the file may be.
 */
export async function editedTests(
  base: Snapshot,
  head: Snapshot,
  basePath: string,
  path: string,
): Promise<string[] | undefined> {
  try {
    const [before, after] = await Promise.all([read(base, basePath), read(head, path)]);
    const lostImport = before.imports.some((each) => !after.imports.includes(each));
    if (!before.cases.length || lostImport || path !== basePath) return undefined;
    const kept = new Set(after.cases.map(({ digest }) => digest));
    const titles = before.cases.filter(({ digest }) => !kept.has(digest)).map(({ title }) => title);
    return titles.includes(undefined) ? undefined : (titles as string[]);
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

async function read(snapshot: Snapshot, path: string): Promise<{ imports: string[]; cases: Case[] }> {
  const { body } = (await snapshot.derive(path, parseScript)).program;
  const isNamedImport = (node: Node): boolean => node.type === 'ImportDeclaration' && node.specifiers.length > 0;
  const imports = body.flatMap((node) =>
    node.type === 'ImportDeclaration' ? node.specifiers.map((each) => behaviourOf([each, node.source])) : [],
  );
  return {
    imports,
    cases: casesIn(
      body.filter((node) => !isNamedImport(node)),
      '',
    ),
  };
}

function casesIn(statements: Statement[], outer: string): Case[] {
  const calls = statements.map(callIn);
  const around = hashOf([outer, behaviourOf(statements.filter((_, at) => !calls[at]))]);
  return calls.flatMap((call): Case[] => {
    if (!call) return [];
    const [title] = call.args;
    const callback = call.args.at(-1) as Node & { body?: { body?: Statement[] }; params?: Node[] };
    if (GROUP.test(call.name) && Array.isArray(callback?.body?.body)) {
      return casesIn(
        callback.body.body,
        hashOf([around, behaviourOf([call.callee, call.args.slice(0, -1), callback.params])]),
      );
    }
    const isPlain = title?.type === 'StringLiteral' && call.callee.type !== 'CallExpression';
    return [
      { title: isPlain ? title.value : undefined, digest: hashOf([around, behaviourOf([call.callee, call.args])]) },
    ];
  });
}

/** A test or a group that neither skips nor focuses. */
function callIn(statement: Statement): { name: string; callee: Node; args: Node[] } | undefined {
  if (statement.type !== 'ExpressionStatement' || statement.expression.type !== 'CallExpression') return undefined;
  const { callee, arguments: args } = statement.expression;
  const name = rootOf(callee);
  return TEST.test(name) || GROUP.test(name) ? { name, callee, args } : undefined;
}

function rootOf(node: Node): string {
  if (node.type === 'Identifier') return node.name;
  if (node.type === 'CallExpression') return rootOf(node.callee);
  if (node.type === 'TaggedTemplateExpression') return rootOf(node.tag);
  return node.type === 'MemberExpression' && PLAIN_MODIFIER.test(rootOf(node.property)) ? rootOf(node.object) : '';
}
