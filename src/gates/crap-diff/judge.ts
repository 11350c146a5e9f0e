import type { Change } from '../../change/change.js';
import { changedFunctions, type HeadFunction } from '../../code/functions/changed.js';
import { editedLines } from '../../code/functions/edited-lines.js';
import type { SourceFunction } from '../../code/functions/outline.js';
import { outlineOf } from '../../code/functions/read.js';
import { languageOf } from '../../code/languages.js';
import { unlessUnreadable } from '../../code/unreadable.js';
import { discoverReports } from '../../coverage/discovery.js';
import { MeasuredFile } from '../../coverage/measure.js';
import { CannotCheck, compareText, type Draft, type Unreadable } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';
import { howToGetReport } from './advice.js';
import { changedLineFindings, type EditedFile } from './changed-lines.js';
import { type Limits, limitsFinder } from './limits.js';
import { detailOf, summaryOf, tableOf } from './overview.js';
import { loadReports, type Reports } from './reports.js';
import { rules } from './rules.js';
import { crapOf, type Scored, scoreFinding } from './score.js';

/** What there is to judge in one file. */
interface Work extends Limits {
  path: string;
  functions: HeadFunction[];
  /** Changed lines outside every function, where `coverage_min` asks for them. */
  topLines: Set<number>;
}

export async function judge({ change, policy, options, named }: GateContext, paths: string[]): Promise<GateResult> {
  const patterns = options.coverage as string[] | undefined;
  const withoutReport = async (): Promise<GateResult> => {
    const how = await howToGetReport(change.head, paths);
    if (named) throw new CannotCheck(`No coverage report of this change was found. ${how}`);
    return { skipped: `not set up: no coverage report was found. ${how}` };
  };
  if (!named && !patterns?.length && discoverReports(change, paths).length === 0) return withoutReport();

  const { changed, unreadable } = await changedFunctions(change, paths);
  const unparsed = unreadable.map(unparsedFinding);
  const readable = paths.filter((path) => !unreadable.some(({ file }) => file === path));
  const work = await workIn(change, readable, changed, limitsFinder(policy));
  if (work.length === 0)
    return unparsed.length ? { findings: unparsed } : { skipped: 'nothing to check: no function changed' };

  const reports = await loadReports(
    change,
    work.map(({ path }) => path),
    patterns,
  );
  if (!reports) return withoutReport();
  const files = await Promise.all(work.map((each) => judgeFile(change, each, reports)));
  const scored = files.flatMap((file) => file.scored).sort(worstFirst);
  return {
    findings: [...unparsed, ...reports.warnings, ...scored.flatMap(scoreFinding), ...changedLineFindings(files)],
    summary: summaryOf(scored, reports, change.all),
    exhibits: scored.length ? [tableOf(scored)] : [],
    details: { functions: scored.map(detailOf), reports: reports.reports },
  };
}

async function workIn(
  change: Change,
  paths: string[],
  changed: HeadFunction[],
  limitsOf: (path: string) => Limits,
): Promise<Work[]> {
  const byPath = new Map(paths.map((path) => [path, [] as HeadFunction[]]));
  // An audit excuses nothing.
  for (const each of changed) byPath.get(each.path)?.push(change.all ? { ...each, before: undefined } : each);
  const work = await Promise.all(
    [...byPath].map(async ([path, functions]) => {
      const limits = limitsOf(path);
      const topLines = limits.coverageMin
        ? editedLines((await outlineOf(change.head, path)).top, await baseTop(change, path))
        : new Set<number>();
      return { path, functions, topLines, ...limits };
    }),
  );
  return work.filter(({ functions, topLines }) => functions.length > 0 || topLines.size > 0);
}

async function baseTop(change: Change, path: string): Promise<SourceFunction | undefined> {
  const basePath = change.basePath(path);
  if (change.all || basePath === undefined) return undefined;
  // What did not parse before is all new.
  return (await unlessUnreadable(outlineOf(change.base, basePath), undefined))?.top;
}

async function judgeFile(change: Change, work: Work, reports: Reports): Promise<EditedFile & { scored: Scored[] }> {
  const { path, functions, topLines, crapMax: limit, coverageMin: minimum } = work;
  const coverage = reports.files.get(path);
  const sources = { isReported: coverage !== undefined, hasSeveralReports: reports.reports.length > 1 };
  const file = new MeasuredFile(await outlineOf(change.head, path), coverage, languageOf(path)?.id);
  const scored = functions.map((each): Scored => {
    const measure = file.measure(each.fn);
    const crap = crapOf(each.fn.complexity, measure.covered / measure.total);
    const edited: Scored['edited'] = () => file.executable(editedLines(each.fn, each.before?.fn), measure.lines);
    return { ...each, measure, crap, limit, edited, ...sources };
  });
  // On a line that they share, a function has the last word over the code around it.
  const lines = minimum
    ? [...file.executable(topLines, file.topLines()), ...scored.flatMap(({ edited }) => edited())]
    : [];
  return { path, minimum, lines: new Map(lines), scored };
}

function unparsedFinding({ file, line, problem }: Unreadable): Draft {
  const fix = 'Mend the file. If it is valid as it is, write that part another way or waive this rule for the file.';
  return {
    rule: rules.unparsed,
    file,
    line,
    identity: '',
    message: `Its functions cannot be scored: ${problem}.`,
    fix,
  };
}

function worstFirst(a: Scored, b: Scored): number {
  return b.crap - a.crap || compareText(a.path, b.path) || a.fn.start - b.fn.start;
}
