// Adds Stryker's mutants and our probes to files. Arguments: the tool's folder, and a file that it rewrites.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Node, Program, SourceLocation } from '@babel/types';
import { isArid } from './arid.js';
import { isLoop, probe } from './probes.js';

/** Lines count from 0, as in Stryker. */
export interface Range {
  start: { line: number; column: number };
  end: { line: number; column: number };
}

export interface Source {
  path: string;
  text: string;
  ranges: Range[];
  /** By the `line:column` at which a function starts. */
  probes: Record<string, number>;
  /** Code to put first. */
  header: string;
}

export interface Placed {
  id: string;
  location: Range;
  mutatorName: string;
  replacement: string;
  status?: 'Ignored';
}

export type Instrumented = { text: string; mutants: Placed[] } | { problem: string };

interface Tree {
  root: { program?: Program; scripts?: Tree[] };
}

const [tool, exchange] = process.argv.slice(2) as [string, string];
const silent = { debug() {}, info() {}, warn() {}, isDebugEnabled: () => false };
const ignorers = [{ shouldIgnore: ({ node }: { node: Node }) => (isArid(node) ? 'It is arid.' : undefined) }];
const DIALECTS = [
  { plugins: ['jsx', 'decorators'], legacyDecorators: false },
  { plugins: ['jsx', 'flow', 'decorators-legacy'], legacyDecorators: true },
];

async function main(): Promise<void> {
  const entry = createRequire(join(tool, 'package.json')).resolve('@stryker-mutator/instrumenter');
  const { Instrumenter } = await import(pathToFileURL(entry).href);
  const print = new Instrumenter(silent)._print;
  const results: Instrumented[] = [];
  for (const source of JSON.parse(readFileSync(exchange, 'utf8')) as Source[]) {
    const prefix = `${results.length}.`;
    const instrumenter = new Instrumenter(silent, undefined, (tree: Tree) => {
      for (const { root } of tree.root.scripts ?? [tree]) addProbes(root.program as Program, source, prefix);
      return print(tree);
    });
    // Under its own name, Babel would look for the project's settings.
    const file = { name: `source${extname(source.path)}`, content: source.text, mutate: source.ranges };
    const attempt = (dialect: unknown): Promise<{ files: { content: string }[]; mutants: Placed[] }> =>
      instrumenter.instrument([file], { ...(dialect as object), excludedMutations: [], ignorers, noHeader: true });
    try {
      const { files, mutants } = await attempt(DIALECTS[0]).catch(() => attempt(DIALECTS[1]));
      results.push({
        text: files[0]?.content ?? '',
        mutants: mutants.map((each) => ({ ...each, id: prefix + each.id })),
      });
    } catch (error) {
      results.push({ problem: (error as Error).message.replace(/^\S*source\.\w+: /, '').split('\n')[0] as string });
    }
  }
  writeFileSync(exchange, JSON.stringify(results));
}

/** Babel prints a name as it is. */
const verbatim = (name: string): Node => ({ type: 'Identifier', name });
const statement = (code: string): Node => ({ type: 'ExpressionStatement', expression: verbatim(code) }) as Node;

/** Also makes the ids of mutants, which Stryker counts from 0 each time, unique. */
function addProbes(program: Program, { probes, header }: Source, prefix: string): void {
  // Mutants share parts of the tree.
  const seen = new Set<unknown>();
  const visit = (node: Node): void => {
    if (seen.has(node)) return;
    seen.add(node);
    for (const child of Object.values(node).flat()) if (child?.type) visit(child);
    const start = (node.loc as SourceLocation | undefined)?.start;
    const id = /Function|Method|StaticBlock/.test(node.type) ? probes[`${start?.line}:${start?.column}`] : undefined;
    if (id !== undefined || isLoop(node)) prepend(node as Node & { body: Node }, probe(id));
    if (node.type === 'CallExpression' && /^stry(Cov|MutAct)_9fa48$/.test(Reflect.get(node.callee, 'name'))) {
      node.arguments = node.arguments.map((each) => ({
        type: 'StringLiteral',
        value: prefix + Reflect.get(each, 'value'),
      }));
    }
  };
  visit(program);
  // A file's first comment may hold pragmas, so it stays first.
  const leadingComments = program.body[0]?.leadingComments;
  (program.body as Node[]).unshift({ ...statement(header), leadingComments });
}

function prepend(owner: Node & { body: Node | Node[] | undefined }, code: string): void {
  const body = owner.body as Node | Node[] | undefined;
  if (!body) return;
  if (Array.isArray(body)) body.unshift(statement(code));
  else if (body.type === 'BlockStatement') (body.body as Node[]).unshift(statement(code));
  else if (isLoop(owner))
    Object.assign(owner, { body: { type: 'BlockStatement', body: [statement(code), body], directives: [] } });
  else Object.assign(owner, { body: { type: 'SequenceExpression', expressions: [verbatim(code), body] } });
}

void main();
