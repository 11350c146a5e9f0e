import { addTo } from '../../collections.js';
import type { Range } from '../text.js';
import { fixedOutcome } from './assertions.js';
import { argumentsOf, type Chain, chainOf } from './chain.js';
import type { Declaration } from './dialect.js';
import { type Mark, settled, stateIn } from './marks.js';
import { contains, Term, unquoted } from './term.js';
import { type Scope, Test, type TestParts } from './test.js';
import type { TestFile } from './test-file.js';

const HOOK = /(^|\.)(before|after|around)(_?(each|all|test))?$|^(set_?up|tear_?down)(_?(class|method|test))?$/i;
const RUNS_FIRST = /before|set_?up/i;
/** Calls whose arguments come before the title: a table, or a condition. */
const TABLES = /^(each|for|extend|with)$/;
const CONDITIONS = /^(skipIf|runIf|todoIf|if)$/;

/** Fills a file with its tests and its other functions. */
export function collect(file: TestFile): void {
  const marks = (file.dialect.fileMarks ?? []).flatMap(([pattern, state]) => {
    const match = pattern.exec(file.text);
    return match ? [{ state, offset: match.index, text: match[0] }] : [];
  });
  new Collector(file).children(new Term(file.syntax), { names: [], marks, hooks: [] });
}

class Collector {
  #owner?: Declaration;
  readonly #declared = new Map<string, TestParts>();

  constructor(readonly file: TestFile) {}

  children(term: Term, outer: Scope): void {
    let scope = outer;
    let annotations: Term[] = [];
    for (const child of term.children) {
      if (child.kind === 'annotation') annotations.push(child);
      else {
        this.#visit(child, annotations, scope);
        annotations = [];
      }
      if (child.kind === 'return')
        scope = within(scope, undefined, [{ state: 'skipped', offset: child.start, text: child.text }]);
    }
  }

  #visit(term: Term, annotations: Term[], scope: Scope): void {
    if (term.kind === 'class' || term.kind === 'function') this.#declaration(term, annotations, scope);
    else if (term.kind === 'call') this.#call(term, scope);
    else if (term.kind === 'if') this.#condition(term, scope);
    else if (term.kind !== 'name' && term.kind !== 'literal') this.children(term, scope);
  }

  #condition(term: Term, scope: Scope): void {
    const condition = term.field('condition');
    for (const [index, child] of term.children.filter((each) => !contains(condition, each)).entries()) {
      const isDead = index === 0 && fixedOutcome(term) === false;
      const mark: Mark = {
        state: isDead ? 'skipped' : 'conditional',
        offset: term.start,
        text: `if ${condition?.text ?? ''}`,
      };
      this.#visit(child, [], within(scope, undefined, [mark]));
    }
  }

  #declaration(term: Term, before: Term[], scope: Scope): void {
    const { dialect } = this.file;
    const titleSpan = term.field('name');
    const name = unquoted(titleSpan?.text ?? '');
    const written = [...this.#docTags(term), ...before, ...term.children.filter(({ kind }) => kind === 'annotation')];
    const annotations = written.map(({ start, end }) => this.file.text.slice(start, end).replace(/\s+/g, ''));
    const marks = written.flatMap((span, index) => this.#marks(annotations[index] as string, span));
    const declaration: Declaration = { name, annotations, owner: this.#owner, text: term.text };
    if (term.kind === 'class') {
      this.#owner = declaration;
      this.children(term, {
        ...within(scope, name, marks),
        span: term,
        isHidden: dialect.hides?.(declaration, this.file.text),
      });
      this.#owner = declaration.owner;
      return;
    }
    let inner = scope;
    if (dialect.isTest?.(declaration)) {
      const span = { start: Math.min(term.start, written[0]?.start ?? term.start), end: term.end };
      const parts = { title: name, titleSpan, span, terms: [term], marks, header: annotations.join(' '), scope };
      this.#hide(parts);
      inner = this.#add(parts);
    } else {
      const hook = [name, ...annotations.map((text) => text.replace(/\W/g, ''))].find((each) => HOOK.test(each));
      this.#define(hook ?? name, term, scope);
    }
    if (dialect.nests?.test(declaration.text)) this.children(term, inner);
  }

  #hide(parts: TestParts): void {
    const { scope, title } = parts;
    if (scope.isHidden) parts.hiddenBy = `the class \`${scope.names.at(-1)}\``;
    const earlier = this.#declared.get(title);
    if (earlier?.scope === scope) earlier.hiddenBy = 'a later test of the same name';
    if (this.file.dialect.redefines) this.#declared.set(title, parts);
  }

  #docTags(term: Term): Range[] {
    const { dialect, text } = this.file;
    const comment = dialect.docTag && this.file.comments.findLast(({ end }) => end <= term.start);
    const isTag =
      comment &&
      !text.slice(comment.end, term.start).trim() &&
      dialect.docTag?.test(text.slice(comment.start, comment.end));
    return isTag ? [comment] : [];
  }

  #define(name: string, term: Term, scope: Scope): void {
    addTo(this.file.functions, name, term);
    if (HOOK.test(name) && RUNS_FIRST.test(name)) scope.hooks.push(term);
  }

  #call(term: Term, scope: Scope): void {
    const { testCall, suiteCall } = this.file.dialect;
    if (!testCall) return;
    const chain = chainOf(term);
    const args = argumentsOf(chain);
    const block = args.find(({ kind }) => kind === 'lambda');
    // Kotest writes a test as a string with a block.
    const path =
      chain.operands[0]?.kind === 'literal' ? `"${chain.path}` : chain.operands.length ? `?${chain.path}` : chain.path;
    const isSuite = block !== undefined && suiteCall?.test(path) === true;
    if (isSuite || testCall.test(path)) {
      if (this.#declaringCall(term, chain, scope, isSuite)) return;
    } else if (block && HOOK.test(path)) {
      this.#define(chain.names.at(-1) as string, block, scope);
      return;
    }
    for (const part of [...chain.operands, ...args]) this.#visit(part, [], scope);
  }

  #declaringCall(term: Term, chain: Chain, scope: Scope, isSuite: boolean): boolean {
    const own = chain.links
      .filter(({ name }) => !TABLES.test(name) && !CONDITIONS.test(name))
      .flatMap(({ args }) => args);
    const titleSpan = chain.operands[0] ?? (own[0]?.kind === 'lambda' ? undefined : own[0]);
    const isObject = titleSpan?.text.startsWith('{') === true;
    if (!isObject && !declaresTest(own, titleSpan, scope)) return false;
    const header = headerOf(chain, titleSpan, isObject);

    const terms = argumentsOf(chain).filter((arg) => arg !== titleSpan || isObject);
    const title = titleOf(titleSpan, term, isObject);
    const todo: Mark = { state: 'todo', offset: term.start, text: header };
    const marks = terms.length === 0 ? [todo] : this.#marks(header, term, header);
    const inner = isSuite
      ? { ...within(scope, title, marks), span: term }
      : this.#add({ title, titleSpan: isObject ? undefined : titleSpan, span: term, terms, marks, header, scope });
    if (isSuite || (this.file.dialect.nests && /\bt\.(test|Run)\(/.test(term.text.slice(3)))) {
      for (const part of terms) this.#visit(part, [], inner);
    }
    return true;
  }

  #marks(text: string, { start, end }: Range, shown = this.file.text.slice(start, end)): Mark[] {
    const state = stateIn(this.file.dialect.marks, text);
    return state && state !== 'runs' ? [{ state: settled(state, text), offset: start, text: shown }] : [];
  }

  /** Returns the scope of its subtests. */
  #add(parts: TestParts): Scope {
    const test = new Test(this.file, parts);
    this.file.tests.push(test);
    return { ...within(parts.scope, parts.title, parts.marks), test };
  }
}

/** `t.Run(name, check)` and `test('name', macro)` are tests; `test(value)`, `test.skip(isSlow)` and `it('a', 'b')` are not. */
function declaresTest(args: Term[], title: Term | undefined, scope: Scope): boolean {
  if (args.some(({ kind }) => kind === 'lambda')) return true;
  const hasStringTitle = title?.kind === 'literal' && /^["'`]/.test(title.text);
  return hasStringTitle && !scope.test && !(args.length > 1 && args.every(({ kind }) => kind === 'literal'));
}

function within(parent: Scope, name: string | undefined, marks: Mark[]): Scope {
  return { names: name ? [...parent.names, name] : parent.names, marks, hooks: [], parent, test: parent.test };
}

/** Such as `it.skipIf(isWindows)`, or `test({skip:true})`. Kotest's marks are the start of the title. */
function headerOf({ path, links }: Chain, title: Term | undefined, isObject: boolean): string {
  const options = links
    .filter(({ name }) => !TABLES.test(name))
    .flatMap(({ args }) => args)
    .filter((arg) => arg.kind !== 'lambda' && (arg !== title || isObject))
    .map(({ text }) => text.slice(0, 200).split(/\bfn\b/)[0]);
  const prefix = /^"(!|f:)/.exec(title?.text ?? '')?.[0] ?? '';
  return `${prefix}${path}${options.length ? `(${options.join(',')})` : ''}`.replace(/\s+/g, '');
}

function titleOf(title: Term | undefined, call: Term, isObject: boolean): string {
  const named = isObject ? /\bname: *(['"`])(.*?)\1/.exec(call.text)?.[2] : undefined;
  return (named ?? unquoted((title ?? call).text)).slice(0, 300).replace(/\s+/g, ' ').trim();
}
