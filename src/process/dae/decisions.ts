import { pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { cleaned } from '../markdown.js';
import { parsed } from '../reading.js';
import { type Dae, isMarkdown } from './layout.js';

const IN_FOLDER =
  /(?:^|\/)(?:adrs?|decisions|decision-records|architecture-decisions)\/(?:[^/]+\/)?(\d{1,6})(?!\d|-\d\d-\d\d)[^/]*$/i;
const BY_NAME = /(?:^|\/)adr[-_]?(\d{1,6})(?!\d)[^/]*$/i;
const HEADING = /^(?:#{1,6} +|[-*] +\*\*|\*\*|\| *)\**ADR[- ]?(\d{1,6})/gim;

/** The number of the decision record that a file is. */
export function decisionNumber(path: string): number | undefined {
  const digits = /\.(md|adoc|rst|txt)$/i.test(path) ? (IN_FOLDER.exec(path) ?? BY_NAME.exec(path))?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

function readHeadings(text: string): number[] {
  return [...cleaned(text).matchAll(HEADING)].map(([, digits]) => Number(digits));
}

/** The numbers of all records: files of their own, and sections of the charter or of a decision log. */
export function decisionsOf({ root }: Dae, snapshot: Snapshot): Promise<Set<number>> {
  return snapshot.store.once(snapshot, 'decisions', async () => {
    const paths = snapshot.paths.filter((path) => /adr|decision/i.test(path));
    const logs = [
      ...paths.filter((path) => isMarkdown(path) && decisionNumber(path) === undefined),
      pathIn(root, 'CHARTER.md'),
    ];
    const sections = await Promise.all(logs.map((path) => parsed(snapshot, path, readHeadings)));
    return new Set([...paths.map(decisionNumber), ...sections.flat()].filter((number) => number !== undefined));
  });
}
