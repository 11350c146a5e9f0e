import type { Draft } from '../../finding.js';
import { attempt } from '../attempt.js';
import type { Case } from '../model.js';
import { rules } from '../rules.js';

/** Each log starts with what the base has of it. */
export async function intact({ change, logs = [] }: Case): Promise<Draft[]> {
  const findings = logs.map(async (file): Promise<Draft[]> => {
    const basePath = change.file(file)?.basePath;
    if (basePath === undefined) return [];
    // The reader reports an unreadable log.
    const texts = await attempt([], Promise.all([change.base.read(basePath), change.head.readIfPresent(file)]));
    const [before, after] = (texts ?? []).map((text = '') => text.trimEnd().split('\n'));
    const index = before?.findIndex((line, at) => line.trimEnd() !== after?.[at]?.trimEnd()) ?? -1;
    if (index < 0 || before?.join('') === '') return [];
    const message = 'This log may only grow, but the change edits or removes what it held from this line on.';
    const fix = 'Restore the old entries, and append the correction as a new one.';
    return [{ rule: rules.handoff.logRewritten, file, line: index + 1, message, fix }];
  });
  return (await Promise.all(findings)).flat();
}
