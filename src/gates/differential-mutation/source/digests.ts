import type { Node } from '@babel/types';
import type { Snapshot } from '../../../change/snapshot.js';
import { hashOf, type SourceFunction } from '../../../code/functions/outline.js';
import { outlineOf } from '../../../code/functions/read.js';
import { eachChild, parseScript } from '../../../code/syntax/babel.js';
import { Unreadable } from '../../../finding.js';

/** A piece of a script that runs as one: a function without those inside it, or the code outside all functions. */
export interface Piece {
  name: string;
  /** Free of comments and layout. */
  digest: string;
  /** The strings in it, any of which may name a module. */
  strings: string[];
  /** The environment variables that it names. */
  variables: string[];
  /** It may load files that it does not name. */
  listsFiles: boolean;
}

export interface Pieces {
  top: Piece;
  functions: Piece[];
}

/** Comments that compilers and test runners act on. */
const PRAGMA = /@(jest|vitest|jsx|flow|module-tag)[\w-]*.*/g;
const LISTS_FILES = new Set(['glob', 'globSync', 'readdir', 'readdirSync']);

/** A script that does not parse is one piece. */
export function piecesOf(snapshot: Snapshot, path: string): Promise<Pieces> {
  return snapshot.once(piecesOf, path, () =>
    readPieces(snapshot, path).catch(async (error: unknown) => {
      if (!(error instanceof Unreadable)) throw error;
      const digest = hashOf([(await snapshot.bytes(path)).toString('latin1')]);
      return { top: { name: '', digest, strings: [], variables: [], listsFiles: false }, functions: [] };
    }),
  );
}

export function wholeDigest({ top, functions }: Pieces): string {
  return hashOf([top, ...functions].map(({ digest }) => digest));
}

async function readPieces(snapshot: Snapshot, path: string): Promise<Pieces> {
  const { top, functions } = await outlineOf(snapshot, path);
  const { program, comments } = await snapshot.derive(path, parseScript);
  // A function's name and parameters matter to the code around it even when its body never runs.
  const heads = new Map([top, ...functions].map((fn) => [fn, [] as string[]]));
  for (const fn of functions) heads.get(fn.parent ?? top)?.push(hashOf(fn.tokens.slice(0, fn.bodyToken)));
  const pragmas = (comments ?? []).flatMap(({ value }) => value.match(PRAGMA) ?? []).map((each) => each.trim());
  const hasJsx = [top, ...functions].some(
    ({ tokens }) => tokens.includes('<JSXElement') || tokens.includes('<JSXFragment'),
  );
  heads.get(top)?.push(...pragmas, hasJsx ? hashOf(jsxTexts(program, [])) : '');
  const piece = (fn: SourceFunction): Piece => pieceOf(fn, heads.get(fn) as string[]);
  return { top: piece(top), functions: functions.map(piece) };
}

function pieceOf({ name, hash, tokens }: SourceFunction, more: string[]): Piece {
  const strings = tokens.filter((token) => token.startsWith('value=')).map((token) => token.slice('value='.length));
  return {
    name,
    digest: hashOf([hash, ...more]),
    strings,
    variables: tokens.includes('env') ? [...tokens, ...strings].filter((word) => /^[A-Z][A-Z\d_]+$/.test(word)) : [],
    listsFiles: tokens.some((token) => LISTS_FILES.has(token)),
  };
}

/** The text of each element as it is rendered. The outline leaves out its spaces, and tests can see them. */
function jsxTexts(node: Node, texts: string[]): string[] {
  if (node.type === 'JSXElement' || node.type === 'JSXFragment') texts.push(node.children.map(rendered).join(''));
  eachChild(node, (child) => jsxTexts(child, texts));
  return texts;
}

function rendered(child: Node): string {
  if (child.type === 'JSXText') {
    const lines = child.value.split('\n');
    const trimmed = lines.map((line, at) => {
      const start = at ? line.trimStart() : line;
      return at < lines.length - 1 ? start.trimEnd() : start;
    });
    return trimmed.filter(Boolean).join(' ');
  }
  const held = child.type === 'JSXExpressionContainer' ? child.expression : child;
  return held.type === 'StringLiteral' ? held.value : held.type === 'JSXEmptyExpression' ? '' : '\0';
}
