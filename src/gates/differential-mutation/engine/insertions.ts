import type { Node } from '@babel/types';
import type { SourceFunction } from '../../../code/functions/outline.js';
import { eachChild } from '../../../code/syntax/babel.js';
import { isLoop, probe } from '../workers/probes.js';

export type Insertion = [offset: number, text: string];

export const NO_TYPE_CHECK = '// @ts-nocheck\n';

const COMMENT = /\s+|(?:\/\/|^#!).*|\/\*[\s\S]*?\*\//y;
const DIRECTIVE = /(["'])use [\w :]+\1;?/y;

/** Puts `code` first in a script, but after the comments and directives that count only at its top. */
export function openingAt(text: string, code: string, isTypeScript: boolean): Insertion[] {
  const afterComments = skip(text, 0, [COMMENT]);
  const start = skip(text, afterComments, [COMMENT, DIRECTIVE]);
  // The last line may be a comment.
  const lineEnd = afterComments === text.length ? '\n' : '';
  return [
    [afterComments, lineEnd + (isTypeScript ? NO_TYPE_CHECK : '')],
    [start, `${start === text.length ? '\n' : ''};${code};`],
  ];
}

function skip(text: string, from: number, patterns: RegExp[]): number {
  let at = from;
  const advances = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  };
  while (patterns.some(advances));
  return at;
}

/** A probe for each function and each loop. */
export function insideFunctions(
  program: Node,
  functions: SourceFunction[],
  numberOf: (fn: SourceFunction) => number,
): Insertion[] {
  const insertions: Insertion[] = [];
  const byPlace = new Map(functions.map((fn) => [`${fn.start} ${fn.end}`, fn]));
  const visit = (node: Node): void => {
    const fn = /Function|Method|Static/.test(node.type) ? byPlace.get(`${node.start} ${node.end}`) : undefined;
    const [opening, closing] = fn || isLoop(node) ? atStartOf(node, probe(fn && numberOf(fn))) : [];
    if (opening) insertions.push(opening);
    eachChild(node, visit);
    if (closing) insertions.push(closing);
  };
  visit(program);
  return insertions;
}

/** What makes `code` the first thing that a function or a turn of a loop does. */
function atStartOf(node: Node, code: string): Insertion[] {
  if (node.type === 'StaticBlock') return node.body[0] ? [[node.body[0].start as number, `${code};`]] : [];
  const { body } = node as Node & { body: Node & { start: number; end: number } };
  if (body.type === 'BlockStatement') return [[body.directives.at(-1)?.end ?? body.start + 1, `;${code};`]];
  const [open, close] = isLoop(node) ? [`{${code};`, '}'] : [`(${code},`, ')'];
  return [
    [body.start, open],
    [body.end, close],
  ];
}

export function inserted(text: string, insertions: Insertion[]): string {
  const sorted = insertions.toSorted(([a], [b]) => a - b);
  const parts = sorted.map(([at, added], index) => text.slice(sorted[index - 1]?.[0] ?? 0, at) + added);
  return parts.join('') + text.slice(sorted.at(-1)?.[0]);
}
