import type { Change } from '../../change/change.js';
import { LineIndex } from '../../code/text.js';
import { textOrEmpty } from '../../code/unreadable.js';
import type { Draft } from '../../finding.js';
import { rules } from './rules.js';
import { holdsSettings, readSettings, type Settings } from './settings.js';

interface Narrowing {
  words: string;
  offset: number;
}

/** The ways in which the settings of a test, coverage or mutation tool now cover or demand less. */
export async function judgeSettings(change: Change, path: string): Promise<Draft[]> {
  const basePath = change.basePath(path);
  if (basePath === undefined || !holdsSettings(path)) return [];
  const [before, after] = await Promise.all([textOrEmpty(change.base, basePath), textOrEmpty(change.head, path)]);
  const [old, now] = [readSettings(before, path), readSettings(after, path)];
  const lines = new LineIndex(after);
  return [...newExclusions(old, now), ...lostInclusions(old, now), ...lowerThresholds(old, now)].map(
    ({ words, offset }) => ({
      rule: rules.narrowedSettings,
      file: path,
      line: lines.lineAt(offset),
      message: `${words}.`,
      fix: 'Restore the setting, and mend the tests or the code that it hides.',
    }),
  );
}

function newExclusions(old: Settings, now: Settings): Narrowing[] {
  return [...now.excluded]
    .filter(([item]) => !old.excluded.has(item))
    .map(([item, offset]) => ({ words: `\`${item}\` is newly left out or let through`, offset }));
}

function lostInclusions(old: Settings, now: Settings): Narrowing[] {
  const [offset] = now.included.values();
  // With no list left, the tool's defaults take in everything.
  if (offset === undefined) return [];
  const gained = [...now.included.keys()].filter((item) => !old.included.has(item));
  // A pattern with more wildcards in its place most likely covers it.
  const isCovered = (item: string): boolean =>
    now.included.has(item) || gained.some((other) => wildcardsIn(other) > wildcardsIn(item));
  return [...old.included.keys()]
    .filter((item) => !isCovered(item))
    .map((item) => ({ words: `\`${item}\` is no longer included`, offset }));
}

function wildcardsIn(glob: string): number {
  return glob.match(/[*{?]/g)?.length ?? 0;
}

function lowerThresholds(old: Settings, now: Settings): Narrowing[] {
  return [...old.thresholds].flatMap(([key, { value }]) => {
    const { value: current, offset = 0 } = now.thresholds.get(key) ?? {};
    if ((current ?? 0) >= value) return [];
    return { words: `The threshold \`${key.split(' ')[0]}\` goes from ${value} to ${current ?? 'none'}`, offset };
  });
}
