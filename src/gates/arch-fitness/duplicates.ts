import type { Change } from '../../change/change.js';
import { extensionOf } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { languageOf } from '../../code/languages.js';
import { isSourceFile, withRole } from '../../code/roles.js';
import { withoutLayout } from '../../code/text.js';
import { orUnreadable, textOrEmpty } from '../../code/unreadable.js';
import { compareText, type Draft, Unreadable } from '../../finding.js';
import type { GateContext } from '../../gate.js';
import { type Fragment, findClones } from './jscpd.js';
import { rules } from './rules.js';
import { unreadable } from './unreadable.js';

/** The clones that the change brings, in production code. */
export async function newClones(context: GateContext, subjects: string[]): Promise<Draft[]> {
  const { change, policy } = context;
  const kindOf = (path: string): string => languageOf(path)?.id ?? extensionOf(path);
  const production = await withRole(change, policy, subjects, 'production');
  const kinds = new Set(production.map(kindOf));
  if (!kinds.size) return [];
  const comparable = change.head.under(change.scope).filter((path) => kinds.has(kindOf(path)));
  const clones = await findClones(context, await withRole(change, policy, comparable, 'production'));

  const isNew = change.all ? async (): Promise<boolean> => true : await noveltyTest(change);
  const drafts = clones.map(async (clone): Promise<Draft[]> => {
    const [first, second] = clone.toSorted((a, b) => compareText(a.file, b.file) || a.start - b.start) as typeof clone;
    const [copy, original] = (await isNew(second)) ? [second, first] : (await isNew(first)) ? [first, second] : [];
    if (!copy || !original) return [];
    return [
      {
        rule: rules.duplicate,
        severity: policy.duplication?.block ? 'error' : undefined,
        file: copy.file,
        line: copy.start,
        message: `Lines ${copy.start}-${copy.end} repeat ${original.file}:${original.start}-${original.end}.`,
        fix: 'Put the shared code in one function, and call it from both places.',
        identity: '',
        related: [original.file],
      },
    ];
  });
  const texts = await Promise.all(production.map((path) => orUnreadable(change.head.read(path))));
  const faults = texts.filter((text) => text instanceof Unreadable).map(unreadable);
  return [...faults, ...(await Promise.all(drafts)).flat()];
}

/** A fragment is new when most of its lines are, and the change did not just move or reformat them. */
async function noveltyTest(change: Change): Promise<(fragment: Fragment) => Promise<boolean>> {
  const changedText = async (snapshot: Snapshot, paths: (string | undefined)[]): Promise<string> => {
    const sources = paths.filter((path) => path !== undefined && isSourceFile(path)) as string[];
    return withoutLayout((await Promise.all(sources.map((path) => textOrEmpty(snapshot, path)))).join('\0'));
  };
  const before = await changedText(
    change.base,
    change.everyFile.map(({ basePath }) => basePath),
  );
  const after = await changedText(
    change.head,
    change.everyFile.map((file) => file.after && file.path),
  );
  return async ({ file, start, end }) => {
    if (!change.touches(file)) return false;
    const { added } = await change.lines(file);
    const lines = (await change.head.read(file)).split('\n').slice(start - 1, end);
    if (lines.filter((_, index) => added.has(start + index)).length * 2 <= lines.length) return false;
    // A clone may start and end in the middle of a line.
    const body = withoutLayout((lines.length > 2 ? lines.slice(1, -1) : lines).join(''));
    return after.split(body).length > before.split(body).length;
  };
}
