import { hash } from 'node:crypto';
import type { Snapshot } from '../../change/snapshot.js';

/** Offsets are into the text that `snapshot.read` gives. Lines count from 1 and columns from 0. Ends are exclusive. */
export interface Span {
  start: number;
  end: number;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface SourceFunction extends Span {
  /** Qualified, without a signature: `Cart.total`, `load.<map callback>`. Overloads and callbacks may share one. */
  name: string;
  /** The last part of `name`. It starts with `<` for an anonymous function. */
  ownName: string;
  /** Below `line` where annotations come first. */
  nameLine: number;
  /** The nearest function around it. */
  parent?: SourceFunction;
  body: Span;
  /** Cyclomatic, without the functions inside it. */
  complexity: number;
  /** Of `tokens`. */
  hash: string;
  /** Its own code, without comments or layout. A function inside it is one token, whatever that holds. */
  tokens: string[];
  /** The line of each token; 0 for one that only marks structure. */
  tokenLines: number[];
  /** The index of the body's first token. */
  bodyToken: number;
}

export interface Outline {
  /** In the order of the source, each before those inside it. */
  functions: SourceFunction[];
  /** The code outside every function, as if it were one. */
  top: SourceFunction;
  /** For a line that continues a statement, the line on which that starts. */
  statementLines: Map<number, number>;
  /** Where a tree-sitter grammar lost its way and read on. */
  faults: Span[];
}

/** Bad syntax is `Unreadable` in JavaScript, and in `faults` elsewhere. */
export type ReadOutline = (snapshot: Snapshot, path: string) => Promise<Outline>;

interface Heading {
  ownName: string;
  nameLine: number;
  span: Span;
  body: Span;
}

export const ANONYMOUS = '<anonymous>';

export function callbackName(callee: string | undefined): string {
  return callee ? `<${callee} callback>` : ANONYMOUS;
}

export function isAnonymous({ ownName }: SourceFunction): boolean {
  return ownName.startsWith('<');
}

/** Collects what a language's walk over its syntax tree meets. */
export class OutlineBuilder {
  readonly #functions: SourceFunction[] = [];
  readonly #top: SourceFunction;
  readonly #names: string[] = [];
  readonly #statementLines = new Map<number, number>();
  readonly #faults: Span[] = [];
  #current: SourceFunction;
  #statement = 0;
  #line = 0;

  constructor(file: Span) {
    this.#top = blank('<top level>', { ownName: '<top level>', nameLine: 1, span: file, body: file });
    this.#current = this.#top;
  }

  token(text: string, line: number): void {
    this.#current.tokens.push(text);
    this.#current.tokenLines.push(line);
    if (line <= this.#line) return;
    this.#line = line;
    if (this.#statement && this.#statement < line) this.#statementLines.set(line, this.#statement);
  }

  statement(line: number, walk: () => void): void {
    const outer = this.#statement;
    this.#statement = line;
    walk();
    this.#statement = outer;
  }

  fault(span: Span): void {
    this.#faults.push(span);
  }

  decide(count = 1): void {
    this.#current.complexity += count;
  }

  /** Qualifies the functions that `walk` meets with the name of a class, module or variable. */
  within(name: string | undefined, walk: () => void): void {
    if (name) this.#names.push(name);
    walk();
    if (name) this.#names.pop();
  }

  /** For code that is written inside a function and does not run as part of it. */
  aside(walk: () => void): void {
    const { complexity } = this.#current;
    walk();
    this.#current.complexity = complexity;
  }

  add(heading: Heading, walkHead: () => void, walkBody: () => void): void {
    const { ownName, span, body } = heading;
    const outer = this.#current;
    this.token('<function>', span.line);
    const added = blank([...this.#names, ownName].join('.'), heading);
    if (outer !== this.#top) added.parent = outer;
    this.#functions.push(added);
    this.#current = added;
    this.within(ownName, () => {
      this.statement(0, walkHead);
      added.bodyToken = added.tokens.length;
      this.statement(body.line, walkBody);
    });
    added.hash = hashOf(added.tokens);
    this.#current = outer;
  }

  finish(): Outline {
    this.#top.hash = hashOf(this.#top.tokens);
    const functions = this.#functions.sort((a, b) => a.start - b.start);
    return { functions, top: this.#top, statementLines: this.#statementLines, faults: this.#faults };
  }
}

function blank(name: string, { ownName, nameLine, span, body }: Heading): SourceFunction {
  const code = { complexity: 1, hash: '', tokens: [], tokenLines: [], bodyToken: 0 };
  return { name, ownName, nameLine, parent: undefined, ...span, body, ...code };
}

export function hashOf(tokens: string[]): string {
  return hash('sha256', tokens.join('\0'), 'base64url').slice(0, 22);
}
