import { LineIndex, type Range, replaceRanges } from '../text.js';
import { asUnreadableIfTooDeep } from '../unreadable.js';
import { type Body, readBody } from './body.js';
import type { Dialect } from './dialect.js';
import { contains, type Syntax, type Term } from './term.js';
import type { Test } from './test.js';

const NOTHING: Body = { assertions: [], marks: [], names: new Set(), calls: new Set(), hasLoop: false };

export class TestFile {
  readonly text: string;
  readonly tests: Test[] = [];
  /** The functions and hooks that are no tests, by name. */
  readonly functions = new Map<string, Term[]>();
  readonly #bodies = new Map<Term | string, Body>();
  #comments?: Range[];
  #lines?: LineIndex;

  constructor(
    readonly path: string,
    readonly syntax: Syntax,
    readonly dialect: Dialect,
  ) {
    this.text = syntax.text;
  }

  /** The parser had to guess at part of it. */
  get isFlawed(): boolean {
    return this.syntax.isFlawed(this.syntax.root);
  }

  get comments(): Range[] {
    this.#comments ??= this.syntax.comments();
    return this.#comments;
  }

  commentsIn(span: Range): Range[] {
    return this.comments.filter((comment) => contains(span, comment));
  }

  lineAt(offset: number): number {
    this.#lines ??= new LineIndex(this.text);
    return this.#lines.lineAt(offset);
  }

  /** The text with some tests taken out or replaced. */
  without(tests: Test[], standIn: (text: string) => string = () => ''): string {
    return replaceRanges(
      this.text,
      tests.map(({ parts }) => parts.span),
      standIn,
    );
  }

  /** Runs a recursive walk over part of the tree. */
  walk<T>(run: () => T): T {
    try {
      return run();
    } catch (error) {
      throw asUnreadableIfTooDeep(error, this.path);
    }
  }

  helper(name: string): Body | undefined {
    const terms = this.functions.get(name);
    return terms && this.#read(name, terms);
  }

  bodyOf(hook: Term): Body {
    return this.#read(hook, [hook]);
  }

  #read(key: Term | string, terms: Term[]): Body {
    if (!this.#bodies.has(key)) {
      // A helper that calls itself adds nothing by that call.
      this.#bodies.set(key, NOTHING);
      this.#bodies.set(
        key,
        this.walk(() => readBody(terms, this)),
      );
    }
    return this.#bodies.get(key) as Body;
  }
}
