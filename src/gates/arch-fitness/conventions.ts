import { nameOf } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { withoutLayout } from '../../code/text.js';
import { orUnreadable } from '../../code/unreadable.js';
import { type Draft, Unreadable } from '../../finding.js';
import { matcher } from '../../policy/globs.js';
import { pythonPattern } from '../../policy/python-pattern.js';
import type { Policy } from '../../policy/schema.js';
import { rules } from './rules.js';
import { withinTime } from './time-limit.js';
import { unreadable } from './unreadable.js';

type Architecture = Policy['architecture'];

interface Source {
  path: string;
  lines: string[];
}

/** What one pattern may take on one batch of files. An honest one takes a hundredth of that. */
const SEARCH_SECONDS = 3;
const BATCH = 200;
const EXCERPT = 80;

/** Forbidden patterns, naming and file size. */
export async function conventionFindings(
  snapshot: Snapshot,
  paths: readonly string[],
  architecture: Architecture,
): Promise<Draft[]> {
  const limitOf = limitFinder(architecture.file_size);
  const patterns = architecture.forbidden_patterns.map((rule) => ({ ...rule, covers: matcher(rule.paths) }));
  const wanted = paths.filter((path) => limitOf(path) < Infinity || patterns.some(({ covers }) => covers(path)));
  const drafts = [architecture.naming.flatMap((rule) => misnamed(paths, rule))];
  for (let at = 0; at < wanted.length; at += BATCH) {
    const read = await Promise.all(wanted.slice(at, at + BATCH).map((path) => orUnreadable(sourceAt(snapshot, path))));
    const sources = read.filter((each): each is Source => 'lines' in each);
    drafts.push(
      read.filter((each) => each instanceof Unreadable).map(unreadable),
      sources.flatMap((source) => tooLong(source, limitOf(source.path))),
      ...patterns.map((rule) => forbidden(sources, rule)),
    );
  }
  return drafts.flat();
}

async function sourceAt(snapshot: Snapshot, path: string): Promise<Source> {
  return { path, lines: (await snapshot.read(path)).replace(/\n$/, '').split('\n') };
}

function limitFinder({ max_lines = Infinity, overrides }: Architecture['file_size']): (path: string) => number {
  const limits = overrides.map((each) => ({ covers: matcher(each.paths), limit: each.max_lines }));
  return (path) => limits.findLast(({ covers }) => covers(path))?.limit ?? max_lines;
}

function tooLong({ path, lines: { length } }: Source, limit: number): Draft[] {
  if (length <= limit) return [];
  const message = `The file has ${length} lines, and the limit is ${limit}.`;
  const fix = 'Move one of its jobs to a file of its own.';
  return [{ rule: rules.fileSize, file: path, line: limit + 1, message, fix, identity: '', size: length }];
}

function misnamed(paths: readonly string[], rule: Architecture['naming'][number]): Draft[] {
  const { filename_must_match: pattern, reason } = rule;
  const [expression, covered] = [pythonPattern(pattern), paths.filter(matcher(rule.paths))];
  // macOS may store an accent apart from its letter.
  const fits = (path: string): boolean => expression.test(nameOf(path).normalize());
  return withinTime(`The pattern ${pattern}`, SEARCH_SECONDS, () => covered.filter((path) => !fits(path))).map(
    (path) => ({
      rule: rules.naming,
      file: path,
      message: `The name ${nameOf(path)} does not match ${pattern}${because(reason)}`,
      fix: 'Rename the file, and update what imports it.',
      subject: pattern,
      // A file that is given another bad name is not excused by the one that it had.
      identity: `${pattern} ${nameOf(path)}`,
    }),
  );
}

function forbidden(
  sources: Source[],
  { pattern, reason, covers }: Architecture['forbidden_patterns'][number] & { covers: (path: string) => boolean },
): Draft[] {
  const expression = pythonPattern(pattern);
  const covered = sources.filter(({ path }) => covers(path));
  if (covered.length === 0) return [];
  const matches = withinTime(`The pattern ${pattern}`, SEARCH_SECONDS, () =>
    covered.map(({ lines }) => lines.map((line) => expression.exec(line)?.[0])),
  );
  return covered.flatMap(({ path, lines }, file) =>
    lines.flatMap((line, index) => {
      const found = matches[file]?.[index];
      if (found === undefined) return [];
      return {
        rule: rules.forbiddenPattern,
        file: path,
        line: index + 1,
        message: `"${found.trim().slice(0, EXCERPT)}" matches the forbidden pattern ${pattern}${because(reason)}`,
        fix: 'Rewrite the line without it.',
        subject: pattern,
        identity: `${pattern} ${withoutLayout(line)}`,
      };
    }),
  );
}

function because(reason: string | undefined): string {
  return reason ? ` (${reason.replace(/\.$/, '')}).` : '.';
}
