import { createHash } from 'node:crypto';
import { type Range, replaceRanges } from '../text.js';
import type { Assertion } from './assertions.js';
import { type Body, readBody } from './body.js';
import type { State } from './dialect.js';
import type { Mark } from './marks.js';
import { contains, type Term, unquoted } from './term.js';
import type { TestFile } from './test-file.js';

/** A class, a group of tests, a test with subtests, or the file. */
export interface Scope {
  names: string[];
  marks: Mark[];
  /** Functions that run before each of its tests. */
  hooks: Term[];
  /** The runner passes over the class. */
  isHidden?: boolean;
  /** Where a class or a group is written. */
  span?: Range;
  parent?: Scope;
  test?: Test;
}

export interface TestParts {
  title: string;
  /** Where the title is written. */
  titleSpan?: Range;
  span: Range;
  terms: Term[];
  marks: Mark[];
  /** Its annotations, or its declaring call less the title and the body. */
  header: string;
  scope: Scope;
  /** What in its file keeps the runner from finding it. */
  hiddenBy?: string;
}

const GRAVEST_FIRST: State[] = ['skipped', 'todo', 'manual', 'expected-failure', 'focused', 'conditional'];
const TOKEN = /[\p{L}\p{N}_$]+|[^\s,;"'`]/gu;

/** All but the name and the place is worked out when it is first asked for. */
export class Test {
  /** With the names of its groups, such as `Cart > adds an item`. */
  readonly name: string;
  #body?: Body;
  #tokens?: string[];
  #marks?: Mark[];

  constructor(
    readonly file: TestFile,
    readonly parts: TestParts,
  ) {
    this.name = [...parts.scope.names, parts.title].join(' > ');
  }

  get line(): number {
    return this.file.lineAt((this.parts.titleSpan ?? this.parts.span).start);
  }

  get text(): string {
    return this.file.text.slice(this.parts.span.start, this.parts.span.end);
  }

  /** The test whose subtest this is. */
  get parent(): Test | undefined {
    return this.parts.scope.test;
  }

  /** A runner with its default settings finds it. */
  get isCollected(): boolean {
    return !this.parts.hiddenBy && (this.file.dialect.collects?.test(this.file.path) ?? true);
  }

  /** The parser had to guess at part of it. */
  get isFlawed(): boolean {
    return this.parts.terms.some(({ syntax, node }) => syntax.isFlawed(node));
  }

  get body(): Body {
    if (this.#body) return this.#body;
    this.#body = this.file.walk(() => readBody(this.parts.terms, this.file));
    if ([this.parts.header, this.parts.title, ...this.comments].some((text) => this.file.dialect.expects?.test(text))) {
      this.#body.assertions.push({
        offset: this.parts.span.start,
        strength: 'implicit',
        constant: false,
        reach: 'always',
      });
    }
    return this.#body;
  }

  get assertions(): Assertion[] {
    return this.body.assertions;
  }

  /** The marks of its groups and of their hooks. */
  get outerMarks(): Mark[] {
    const marks: Mark[] = [];
    for (let scope: Scope | undefined = this.parts.scope; scope; scope = scope.parent) {
      marks.push(...scope.marks, ...scope.hooks.flatMap((hook) => this.file.bodyOf(hook).marks));
    }
    return marks;
  }

  get marks(): Mark[] {
    this.#marks ??= [...this.parts.marks, ...this.body.marks, ...this.outerMarks];
    return this.#marks;
  }

  get state(): State {
    return GRAVEST_FIRST.find((state) => this.marks.some((mark) => mark.state === state)) ?? 'runs';
  }

  get comments(): string[] {
    return this.file.commentsIn(this.parts.span).map(({ start, end }) => this.file.text.slice(start, end));
  }

  /** Without the title, comments, layout, separators and the style of quotes. */
  get tokens(): string[] {
    if (this.#tokens) return this.#tokens;
    const { span, titleSpan } = this.parts;
    const gaps = [...this.file.commentsIn(span), ...(titleSpan && contains(span, titleSpan) ? [titleSpan] : [])];
    const inner = gaps.map(({ start, end }) => ({ start: start - span.start, end: end - span.start }));
    this.#tokens = replaceRanges(this.text, inner, () => ' ').match(TOKEN) ?? [];
    return this.#tokens;
  }

  /** The text of each string and number, the title's excepted. */
  get literals(): string[] {
    const found: string[] = [];
    const visit = (term: Term): void => {
      if (term.kind === 'literal') found.push(unquoted(term.text));
      else term.children.forEach(visit);
    };
    this.file.walk(() => this.parts.terms.forEach(visit));
    return found;
  }

  /** Equal for two tests that differ only in title, comments or layout. */
  get hash(): string {
    const content = JSON.stringify([this.tokens, this.literals.map((text) => text.replace(/\\(?=["'])|\n\s*/g, ''))]);
    return createHash('sha256').update(content).digest('hex').slice(0, 16);
  }
}
