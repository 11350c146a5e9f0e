import type { Change } from '../../change/change.js';
import { folderOf, isWithin } from '../../change/paths.js';
import { type Coverage, readCoverage, type Unused } from '../../coverage/coverage.js';
import { misfitOf } from '../../coverage/staleness.js';
import { CannotCheck, type Draft, Unreadable } from '../../finding.js';
import { howToGetReport } from './advice.js';
import { rules } from './rules.js';

export interface Reports extends Coverage {
  warnings: Draft[];
}

/** Nothing when the project has no report at all. Throws `CannotCheck` when it has one that is needed and unusable. */
export async function loadReports(change: Change, paths: string[], patterns?: string[]): Promise<Reports | undefined> {
  try {
    const coverage = await readCoverage(change, paths, patterns);
    const fault = coverage.unused.find((unused) =>
      patterns?.length ? isGivenFault(unused, coverage) : isFoundFault(unused, coverage, paths),
    );
    if (fault) throw new Unreadable(fault.path, fault.why);
    if (coverage.reports.length === 0) return undefined;
    const stale = await Promise.all([...coverage.files.keys()].map((path) => staleFinding(change, path, coverage)));
    return { ...coverage, warnings: [...coverage.unused.flatMap(committedFinding), ...stale.flat()] };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new CannotCheck(`Coverage cannot be used. ${error.message}. ${await howToGetReport(change.head, paths)}`);
  }
}

/** A glob may well take in the empty report of a package without tests. */
function isGivenFault({ kind }: Unused, { reports }: Coverage): boolean {
  return reports.length === 0 || kind === 'unknown';
}

/** Beside a usable report, a found one matters only if it is the empty report of a changed file's own project. */
function isFoundFault({ kind, path }: Unused, { reports, files }: Coverage, wanted: string[]): boolean {
  if (reports.length === 0) return kind !== 'old';
  const project = folderOf(path).replace(/(^|\/)(coverage|build|target)(\/.*)?$/, '');
  return kind === 'empty' && wanted.some((file) => isWithin(project, file) && !files.has(file));
}

function committedFinding({ kind, path }: Unused): Draft[] {
  const message = 'The change commits this coverage report, so it is not believed.';
  const fix = 'Remove it with `git rm --cached`, and add it to .gitignore.';
  return kind === 'committed' ? [{ rule: rules.committedReport, file: path, message, fix }] : [];
}

async function staleFinding(change: Change, path: string, { files }: Coverage): Promise<Draft[]> {
  const coverage = files.get(path);
  const misfit = coverage && misfitOf(path, await change.head.read(path), coverage);
  if (!misfit?.lines.length) return [];
  const sign = `it measures line ${misfit.lines[0]}, where there is no code`;
  if (misfit.isCertain) throw new Unreadable(path, `the report is of another version of this file: ${sign}`);
  const message = `The coverage report seems to be of another version of this file: ${sign}.`;
  return [
    { rule: rules.staleReport, file: path, identity: '', message, fix: 'Delete old reports and run the tests again.' },
  ];
}
