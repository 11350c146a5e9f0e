import type { Change } from '../../change/change.js';
import { type Body, countOf } from '../../code/testing/body.js';
import { testFileOf } from '../../code/testing/discover.js';
import type { Test } from '../../code/testing/test.js';
import { unlessUnreadable } from '../../code/unreadable.js';
import { type Draft, plural } from '../../finding.js';
import { placeOf } from './judged.js';
import { rules } from './rules.js';
import { assertsElsewhere } from './shared-helpers.js';

const FIX = 'Keep the assertions that it had, unless the behaviour that they checked is gone.';

/** `isSplit`: a related new test may hold what this one lost. */
export async function judgeWeakening(change: Change, old: Test, test: Test, isSplit: () => boolean): Promise<Draft[]> {
  const loss = lossBetween(old.body, test.body);
  const becameTable = (test.body.hasLoop && !old.body.hasLoop) || test.parts.header.length > old.parts.header.length;
  if (!loss || becameTable || test.parent || isSplit()) return [];
  const newCalls = [...test.body.calls].filter((name) => !old.body.calls.has(name));
  if (newCalls.length > 0 && (await assertsElsewhere(change.head, test.file.path, newCalls))) return [];
  return [{ rule: rules.weakened, ...placeOf(test), message: `"${test.name}" ${loss}.`, fix: FIX }];
}

/** A helper that stops asserting weakens every test that leans on it. */
export async function judgeHelpers(change: Change, path: string): Promise<Draft[]> {
  const basePath = change.basePath(path);
  if (basePath === undefined || !change.head.has(path)) return [];
  const reading = Promise.all([testFileOf(change.base, basePath), testFileOf(change.head, path)]);
  const files = await unlessUnreadable(reading, undefined);
  if (!files) return [];
  const [before, after] = files;
  const drafts: Draft[] = [];
  for (const [name, [term, ...others]] of after.functions) {
    const [oldTerm, ...oldOthers] = before.functions.get(name) ?? [];
    if (!term || !oldTerm || others.length || oldOthers.length || term.text === oldTerm.text) continue;
    const [old, now] = [before.helper(name) as Body, after.helper(name) as Body];
    if (countOf(old.assertions) === 0 || now.assertions.some(({ constant }) => !constant)) continue;
    if (await assertsElsewhere(change.head, path, [...now.calls])) continue;
    const message = `The helper \`${name}\` no longer asserts anything.`;
    drafts.push({ rule: rules.weakened, file: path, line: after.lineAt(term.start), subject: name, message, fix: FIX });
  }
  return drafts;
}

function lossBetween(old: Body, now: Body): string | undefined {
  const [before, after] = [old, now].map(({ assertions }) => {
    const real = assertions.filter(({ constant }) => !constant);
    return { all: countOf(real), loose: real.filter(({ strength }) => strength === 'loose').length };
  }) as [Tally, Tally];
  if (after.all < before.all) return `goes from ${plural(before.all, 'assertion')} to ${after.all}`;
  const loosened = Math.min(after.loose - before.loose, before.all - before.loose - (after.all - after.loose));
  return loosened > 0 ? `has ${plural(loosened, 'exact assertion')} made looser` : undefined;
}

interface Tally {
  all: number;
  loose: number;
}
