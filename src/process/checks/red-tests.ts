import type { ChangedFile } from '../../change/diff.js';
import { isSourceFile } from '../../code/roles.js';
import { textOrEmpty } from '../../code/unreadable.js';
import { groupBy } from '../../collections.js';
import type { Draft } from '../../finding.js';
import type { Case } from '../model.js';
import { ifReadable } from '../reading.js';

const MAY_BE_OFF = /skip|ignore|disabled|todo|pending|\bx(it|test|describe)\b/i;

/** The tests of the red commits reach the head as they were. */
export async function redTestsIntact({ change, redCommits = [] }: Case): Promise<Draft[]> {
  const versions = groupBy(
    redCommits.flatMap(({ files }) => files),
    ({ path }) => path,
  );
  // Mostly nothing touched them since and none was born switched off, so no parser need be loaded.
  const isSuspect = async (path: string, files: ChangedFile[]): Promise<boolean> =>
    files.some(({ after }) => after && after.id !== change.head.entries.get(path)?.id) ||
    (isSourceFile(path) && MAY_BE_OFF.test(await textOrEmpty(change.head, path)));
  const suspects = await Promise.all([...versions].map(([path, files]) => isSuspect(path, files)));
  const edited = [...versions].filter((_, index) => suspects[index]);
  if (!edited.length) return [];
  const { judgeRedFile } = await import('./red-test-edits.js');
  const findings: Draft[] = [];
  for (const [path, files] of edited)
    findings.push(...((await ifReadable(findings, judgeRedFile(change, path, files))) ?? []));
  return findings;
}
