import type { Test } from '../../code/testing/test.js';
import { type Draft, plural } from '../../finding.js';

/** Tests move between files, so this gate works out by itself what the base already had. */
export interface Judged extends Draft {
  isOld?: boolean;
}

export function placeOf(test: Test, offset?: number): Pick<Draft, 'file' | 'line' | 'subject'> {
  return {
    file: test.file.path,
    line: offset === undefined ? test.line : test.file.lineAt(offset),
    subject: test.name,
  };
}

/** Such as `3 tests, the first being "adds"`. */
export function namesOf(tests: Test[]): string {
  return `${tests.length > 1 ? `${plural(tests.length, 'test')}, the first being ` : ''}"${tests[0]?.name}"`;
}

const EXCERPT_LENGTH = 80;

/** The first line, cut to fit in a message. */
export function excerpt(text: string): string {
  const line = text.trim().split('\n', 1)[0] as string;
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH - 3)}...` : line;
}

/** What a check that runs tests found. */
export interface Run<R = unknown> {
  findings: Judged[];
  /** For `details`. */
  results: R[];
  note: string;
}
