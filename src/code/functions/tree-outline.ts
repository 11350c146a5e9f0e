import { field, type PlainNode, plainTree } from '../syntax/plain-tree.js';
import type { ParseTree } from '../syntax/tree-sitter.js';
import { LineIndex } from '../text.js';
import type { Found, Grammar } from './grammar.js';
import { type Outline, OutlineBuilder, type ReadOutline, type Span } from './outline.js';

/** The children of these are statements. */
const BLOCK =
  /^(block|statement_list|constructor_body|compound_statement|body_statement|block_body|then|else|do|module|program|lambda_literal|switch_section|case_statement|switch_block_statement_group)$/;
const KEEPS_SEMICOLONS = /^(for_|token_tree|array_)/;
const CLOSERS = new Set(['")"', '"]"', '"}"', '">"']);
/** Producers disagree on whether a line that holds only these can run. */
const PUNCTUATION = new Set([...CLOSERS, '"{"', '"("', '","', '":"', '"end"', '"else"', '"do"', '"=>"']);
const QUOTES = new Set([`"'"`, '"""']);

/** For the languages that tree-sitter parses. */
export function outlineReader(parse: ParseTree, grammar: Grammar): ReadOutline {
  return async (snapshot, path) => {
    const [tree, source] = await Promise.all([snapshot.derive(path, parse), snapshot.read(path)]);
    return new Walk(grammar, source).file(plainTree(tree, source));
  };
}

class Walk {
  readonly #lines: LineIndex;
  readonly #outline: OutlineBuilder;

  constructor(
    private readonly grammar: Grammar,
    source: string,
  ) {
    this.#lines = new LineIndex(source);
    this.#outline = new OutlineBuilder(this.#span({ start: 0, end: source.length }));
  }

  file(root: PlainNode): Outline {
    this.#node(root);
    return this.#outline.finish();
  }

  #node(node: PlainNode): void {
    const { type } = node;
    const { functions, decisions, literals, leftOut } = this.grammar;
    if (leftOut?.[type]?.(node)) return;
    if (isFault(node)) this.#outline.fault(this.#span(node));
    if (decisions[type]?.(node)) this.#outline.decide();
    const found = functions[type]?.(node);
    const literal = literals?.[type]?.(node);
    if (found?.body) this.#function(node, found, found.body);
    else if (literal) {
      this.#outline.token(literal.text, this.#lines.lineAt(node.start));
      this.#nodes(literal.code ?? []);
    } else if (node.children.length === 0) this.#leaf(node);
    else this.#branch(node);
  }

  #branch(node: PlainNode): void {
    const { type, children } = node;
    const { scopes, wrappers } = this.grammar;
    if (type === 'parenthesized_expression' || wrappers?.[type]?.(node)) this.#nodes(children.slice(1, -1));
    // It groups nothing, and a formatter's braces or semicolon may add or remove it.
    else if (children.length === (children[1]?.type === '";"' ? 2 : 1)) this.#nodes(children);
    else {
      // Where indentation or precedence changes the meaning, these marks change with it.
      this.#outline.token('<', 0);
      this.#outline.within(scopes[type]?.(node), () => this.#nodes(children));
      this.#outline.token('>', 0);
    }
  }

  #nodes(nodes: PlainNode[]): void {
    const areStatements = BLOCK.test(nodes[0]?.parent?.type ?? '');
    nodes.forEach((node, index) => {
      if (node.type === '","' && CLOSERS.has(nodes[index + 1]?.type ?? '")"')) return;
      if (areStatements) this.#outline.statement(this.#lines.lineAt(node.start), () => this.#node(node));
      else this.#node(node);
    });
  }

  #leaf({ type, text, start, parent }: PlainNode): void {
    if (type === '";"' ? !KEEPS_SEMICOLONS.test(parent?.type ?? '') : text === '' || type === '"\n"') return;
    const line = PUNCTUATION.has(type) ? 0 : this.#lines.lineAt(start);
    this.#outline.token(QUOTES.has(type) ? text.replaceAll("'", '"') : text, line);
  }

  #function(node: PlainNode, { name }: Found, body: PlainNode): void {
    const head = node.children.filter(({ end }) => end <= body.start);
    const nameLine = this.#lines.lineAt((field(node, 'name') ?? node).start);
    this.#outline.add(
      { ownName: name, nameLine, span: this.#span(node), body: this.#span({ start: body.start, end: node.end }) },
      () => this.#nodes(head),
      () => this.#nodes(node.children.slice(head.length)),
    );
  }

  #span({ start, end }: { start: number; end: number }): Span {
    const [line, column] = [this.#lines.lineAt(start), this.#lines.columnAt(start)];
    return { start, end, line, column, endLine: this.#lines.lineAt(end), endColumn: this.#lines.columnAt(end) };
  }
}

/** An empty token is one that the parser had to make up. */
function isFault({ type, start, end }: PlainNode): boolean {
  return type === 'ERROR' || (start === end && /^"|identifier$|^name$/.test(type));
}
