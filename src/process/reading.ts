import type { Snapshot } from '../change/snapshot.js';
import { orUnreadable } from '../code/unreadable.js';
import { type Draft, Unreadable } from '../finding.js';
import { rules } from './rules.js';

/** The result of `reading`; or nothing, and a finding in `findings`, when its file is unreadable. */
export async function ifReadable<T>(findings: Draft[], reading: Promise<T>): Promise<T | undefined> {
  const result = await orUnreadable(reading);
  if (!(result instanceof Unreadable)) return result;
  findings.push(unreadable(result));
  return undefined;
}

/** What `parse` makes of a file. Nothing for one that is absent, or unreadable, of which `findings` then hears. */
export async function parsed<T>(
  snapshot: Snapshot,
  file: string,
  parse: (text: string, file: string) => T,
  findings: Draft[] = [],
): Promise<T | undefined> {
  return snapshot.has(file) ? ifReadable(findings, snapshot.derive(file, parse)) : undefined;
}

export function unreadable({ file, line, problem }: Unreadable): Draft {
  return {
    rule: rules.ontology.unreadable,
    file,
    line,
    message: `This file cannot be read: ${problem}.`,
    fix: 'Correct it. Until then nothing in it counts.',
    identity: 'unreadable',
  };
}
