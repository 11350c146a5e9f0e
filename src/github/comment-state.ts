import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { type Digest, KINDS, totalOf } from '../report/digest.js';
import { COMMENT, fitted } from '../report/markdown.js';
import { WORST_FIRST } from '../suite/verdicts.js';

export const MARKER = '<!-- gatehouse';
const STATE = /^<!-- gatehouse 1 ([\w+/=]+) -->/;
const MAX_STATE_BYTES = 8 * 1024 * 1024;

/** One gate's part of the comment, and the run that wrote it. */
export interface Section extends Digest {
  run: number;
  attempt: number;
  /** When the step began, in milliseconds. */
  started: number;
}

/** What the comment says. It is kept in the comment's first line, so that any job can add to it and render it anew. */
export interface CommentState {
  /** The pull request's last commit. */
  commit: string;
  sections: Section[];
}

export function bodyOf({ commit, sections }: CommentState, footer: string): string {
  return fitted(sections, COMMENT, footer, (shown) => {
    const packed = deflateRawSync(JSON.stringify({ commit, sections: shown })).toString('base64');
    return `${MARKER} 1 ${packed} -->\n`;
  });
}

/** Nothing for a comment that was damaged, or that another version wrote. */
export function stateOf(body: string): CommentState | undefined {
  try {
    const packed = Buffer.from(STATE.exec(body)?.[1] ?? '', 'base64');
    const state = JSON.parse(inflateRawSync(packed, { maxOutputLength: MAX_STATE_BYTES }).toString()) as CommentState;
    // Whatever renders is sound enough to build on.
    bodyOf(state, '');
    return state;
  } catch {
    return undefined;
  }
}

/** Of the sections on one gate, the one that should be shown. The first wins a tie. */
export function latest(sections: Section[]): Section[] {
  const byGate = new Map<string, Section>();
  for (const section of sections) {
    const key = `${section.gate} ${section.part ?? ''}`;
    const other = byGate.get(key);
    if (!other || replaces(section, other)) byGate.set(key, section);
  }
  return [...byGate.values()];
}

function replaces(a: Section, b: Section): boolean {
  if (a.run !== b.run) {
    const [older, newer] = a.run < b.run ? [a, b] : [b, a];
    const wasRunAgain = older.attempt > 1 && older.started > newer.started;
    return a === (wasRunAgain ? older : newer);
  }
  if (a.attempt !== b.attempt) return a.attempt > b.attempt;
  // Two jobs of one run judged the same thing, as in a matrix.
  const worse = WORST_FIRST.indexOf(b.verdict) - WORST_FIRST.indexOf(a.verdict) || sizeOf(a) - sizeOf(b);
  return (worse || a.started - b.started) > 0;
}

function sizeOf({ lists }: Section): number {
  return KINDS.reduce((sum, kind) => sum + totalOf(lists[kind]), 0);
}
