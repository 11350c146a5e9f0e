import type { Change } from '../change/change.js';
import { isWithin } from '../change/paths.js';
import { groupBy } from '../collections.js';
import type { Draft } from '../finding.js';

interface ByOrigin {
  fresh: Draft[];
  inherited: Draft[];
  /** The base's findings that are gone. */
  repaired: Draft[];
}

/** What makes two findings the same one. It holds no line, and `rename` brings a base's paths up to date. */
export function identityOf(draft: Draft, rename: (path: string) => string = (path) => path): string {
  const { rule, file, related = [], identity, subject, message } = draft;
  return JSON.stringify([rule.id, rename(file), related.map(rename), identity ?? subject ?? message]);
}

/** Each finding of the base excuses one of the head, so a second copy of an old fault is new. */
export async function sortByOrigin(change: Change, findings: Draft[], baseFindings: Draft[]): Promise<ByOrigin> {
  if (change.all) return { fresh: findings, inherited: [], repaired: [] };
  const before = groupBy(baseFindings, (draft) => identityOf(draft, (path) => change.headPath(path)));
  const sorted: ByOrigin = { fresh: [], inherited: [], repaired: [] };
  for (const [identity, drafts] of groupBy(findings, identityOf)) {
    const excuses = before.get(identity) ?? [];
    const ordered = excuses.length && drafts.length > excuses.length ? await oldLinesFirst(change, drafts) : drafts;
    for (const [index, draft] of ordered.entries()) {
      const excuse = excuses[index];
      if (!excuse || (draft.size ?? 0) > (excuse.size ?? 0)) sorted.fresh.push(draft);
      else if (isTouched(change, draft)) sorted.inherited.push(draft);
    }
    excuses.splice(0, ordered.length);
  }
  sorted.repaired = [...before.values()].flat().map((draft) => ({ ...draft, file: change.headPath(draft.file) }));
  return sorted;
}

/** Of equal findings, those on added lines take the blame. */
async function oldLinesFirst(change: Change, drafts: Draft[]): Promise<Draft[]> {
  const { added } = await change.lines((drafts[0] as Draft).file);
  const isAdded = (draft: Draft): number => Number(added.has(draft.line ?? 0));
  return drafts.toSorted((a, b) => isAdded(a) - isAdded(b));
}

function isTouched(change: Change, { file, area }: Draft): boolean {
  return change.touches(file) || (area !== undefined && change.files.some(({ path }) => isWithin(area, path)));
}
