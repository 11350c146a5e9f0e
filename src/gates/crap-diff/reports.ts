import type { Change } from '../../change/change.js';
import { folderOf, isWithin, pathIn } from '../../change/paths.js';
import { languageOf } from '../../code/languages.js';
import { type Coverage, readCoverage, type Unused } from '../../coverage/coverage.js';
import { detectProject } from '../../coverage/project.js';
import { misfitOf } from '../../coverage/staleness.js';
import { CannotCheck, type Draft, Unreadable } from '../../finding.js';
import { rules } from './rules.js';

export interface Reports extends Coverage {
  warnings: Draft[];
}

/** Nothing when the project has no report at all. Throws `CannotCheck` when it has one that is needed and unusable. */
export async function loadReports(change: Change, paths: string[], patterns?: string[]): Promise<Reports | undefined> {
  try {
    const coverage = await readCoverage(change, paths, patterns);
    const fault = coverage.unused.find((unused) =>
      patterns?.length ? isGivenFault(unused, coverage) : isFault(unused, coverage, paths),
    );
    if (fault) throw new Unreadable(fault.path, fault.why);
    if (coverage.reports.length === 0) return undefined;
    const stale = await Promise.all([...coverage.files.keys()].map((path) => staleFinding(change, path, coverage)));
    return { ...coverage, warnings: [...coverage.unused.flatMap(committedFinding), ...stale.flat()] };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new CannotCheck(`Coverage cannot be used. ${error.message}. ${await advice(change, paths)}`);
  }
}

/** A glob may well take in the empty report of a package without tests. */
function isGivenFault({ kind }: Unused, { reports }: Coverage): boolean {
  return reports.length === 0 || kind === 'unknown';
}

function isFault({ kind, path }: Unused, { reports, files }: Coverage, wanted: string[]): boolean {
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
  if (misfit.isPlain) throw new Unreadable(path, `the report is of another version of this file: ${sign}`);
  const message = `The coverage report seems to be of another version of this file: ${sign}.`;
  return [
    { rule: rules.staleReport, file: path, identity: '', message, fix: 'Delete old reports and run the tests again.' },
  ];
}

/** How to get a report, for the project of the first of `paths` in each language. */
export async function advice({ head }: Change, paths: readonly string[]): Promise<string> {
  const samples = new Map(paths.toReversed().map((path) => [languageOf(path)?.id, path]));
  const projects = await Promise.all([...samples].map(([id, path]) => detectProject(head, folderOf(path), id)));
  const steps = projects.flatMap((project) => {
    if (!project) return [];
    const { addition, coverage, folder, report, needs } = project;
    const command = addition ? `${addition} && ${coverage}` : coverage;
    return `run \`${command}\`${folder && ` in ${folder}`}, which writes ${pathIn(folder, report)}${needs ? ` and needs ${needs}` : ''}`;
  });
  const how =
    [...new Set(steps)].sort().join('; and ') || 'run the tests with coverage on, writing lcov.info or coverage.xml';
  return `Before this gate, ${how}. Name a report that lies elsewhere with --coverage, or the \`coverage\` input.`;
}
