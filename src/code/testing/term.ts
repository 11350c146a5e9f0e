import type { Range } from '../text.js';
/**
 * What a syntax node means for a test. `call` takes in member access, so that a chain is one term.
 * The children of a `wrapper` stand in its place, and what is `ignored` is left out.
 */
export type Kind =
  | 'class'
  | 'function'
  | 'lambda'
  | 'annotation'
  | 'call'
  | 'arguments'
  | 'name'
  | 'literal'
  | 'if'
  | 'switch'
  | 'loop'
  | 'catch'
  | 'with'
  | 'assert'
  | 'throw'
  | 'propagate'
  | 'return'
  | 'wrapper'
  | 'ignored'
  | 'other';

/** One parser's tree of one file. */
export interface Syntax<N = unknown> {
  text: string;
  root: N;
  kindOf(node: N): Kind;
  spanOf(node: N): Range;
  childrenOf(node: N): N[];
  field(node: N, name: Field): N | undefined;
  comments(): Range[];
  /** The parser had to guess at part of the node. */
  isFlawed(node: N): boolean;
}

export type Field = 'name' | 'condition' | 'initializer';

/** A syntax node of any language. Children are made when asked for, since most tests of a file are never looked into. */
export class Term implements Range {
  readonly kind: Kind;
  readonly start: number;
  readonly end: number;
  #children?: Term[];

  constructor(
    readonly syntax: Syntax,
    readonly node: unknown = syntax.root,
  ) {
    const { start, end } = syntax.spanOf(node);
    this.kind = syntax.kindOf(node);
    this.start = start;
    this.end = end;
  }

  get text(): string {
    return this.syntax.text.slice(this.start, this.end);
  }

  get children(): Term[] {
    if (this.#children) return this.#children;
    this.#children = [];
    this.#adopt(this.node, this.#children);
    return this.#children;
  }

  #adopt(parent: unknown, into: Term[]): void {
    for (const node of this.syntax.childrenOf(parent)) {
      const kind = this.syntax.kindOf(node);
      if (kind === 'wrapper') this.#adopt(node, into);
      else if (kind !== 'ignored') into.push(new Term(this.syntax, node));
    }
  }

  field(name: Field): Term | undefined {
    const node = this.syntax.field(this.node, name);
    return node ? new Term(this.syntax, node) : undefined;
  }
}

export function contains(outer: Range | undefined, inner: Range): boolean {
  return outer !== undefined && outer.start <= inner.start && inner.end <= outer.end;
}

/** A string's or a quoted name's own text. */
export function unquoted(text: string): string {
  return /^[a-z@#]{0,2}["'`]/i.test(text) ? text.replace(/^[a-z@#]{0,2}["'`]{1,3}|["'`]{1,3}#?$/gi, '') : text;
}
