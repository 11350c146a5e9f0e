import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { definitions } from '../definitions.js';
import { readDocument } from '../markdown.js';
import type { Node } from '../model.js';
import { parsed } from '../reading.js';
import type { Story } from './layout.js';

/** By id and not by heading, since headings get translated. */
function readRules(text: string, file: string): Node[] {
  return definitions(readDocument(text, file), /^(R)-(\d+)([a-z]?)\b[\s:：.—–-]*/i, { file, kind: 'rule' });
}

/** The business rules. Nothing when `context.md` is absent or unreadable. */
export async function rulesOf(
  snapshot: Snapshot,
  { file }: Story,
  findings: Draft[] = [],
): Promise<Node[] | undefined> {
  return parsed(snapshot, file, readRules, findings);
}
