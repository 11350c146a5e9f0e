import { posix } from 'node:path';
import * as v from 'valibot';
import type { Change } from '../../../change/change.js';
import { pathIn } from '../../../change/paths.js';
import { decode } from '../../../change/snapshot.js';
import { CannotCheck, Unreadable } from '../../../finding.js';
import { describer, idOf, type Mutant, type Status, type Tested } from '../mutant.js';
import type { Pair } from '../plan/pairs.js';
import { type Subject, subjectsOf } from '../source/subjects.js';
import { readJson } from './disk.js';

const STATUSES: Record<string, Status> = {
  Killed: 'Killed',
  Timeout: 'Timeout',
  Survived: 'Survived',
  NoCoverage: 'NoCoverage',
  Pending: 'Pending',
  Ignored: 'Ignored',
  CompileError: 'Ignored',
  RuntimeError: 'Ignored',
};
const MAX_MUTANTS = 100_000;

const position = v.object({ line: v.number(), column: v.number() });
const standardFile = v.object({
  source: v.string(),
  mutants: v.array(
    v.object({
      mutatorName: v.string(),
      replacement: v.nullish(v.string()),
      status: v.picklist(Object.keys(STATUSES)),
      location: v.object({ start: position, end: position }),
    }),
  ),
});
const tally = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(MAX_MUTANTS, `it is more than the limit of ${MAX_MUTANTS}`),
);
const daeEntry = v.object({
  mutants_total: tally,
  mutants_killed: tally,
  survivors: v.nullish(v.array(v.object({ line: v.number(), mutation: v.string() })), []),
});
const standardReport = v.object({ files: v.record(v.string(), standardFile) });
const daeManifest = v.object({ functions: v.record(v.string(), daeEntry) });

type StandardFile = v.InferOutput<typeof standardFile>;
type DaeEntry = v.InferOutput<typeof daeEntry>;

/** The verdicts of other mutation tools. */
export interface Reports {
  isGiven: boolean;
  covers: (path: string) => boolean;
  tested: (pair: Pair) => Promise<Tested>;
}

export async function readReports(change: Change, names: string[]): Promise<Reports> {
  const files = new Map<string, StandardFile>();
  const entries = new Map<string, DaeEntry>();
  for (const name of names) {
    const data = Object(readJson(change, name));
    const parsed = v.safeParse('functions' in data ? daeManifest : standardReport, data, { abortEarly: true });
    if (!parsed.success) {
      const [issue] = parsed.issues;
      throw new Unreadable(
        name,
        `it is no standard mutation report or DAE manifest: at ${v.getDotPath(issue)}, ${issue.message}`,
      );
    }
    const { output } = parsed;
    if ('files' in output) for (const [path, file] of Object.entries(output.files)) files.set(slashed(path), file);
    else
      for (const [id, entry] of Object.entries(output.functions)) entries.set(pathIn(change.scope, slashed(id)), entry);
  }
  // Tools write absolute paths, or paths from their own project's folder.
  const filesFor = (path: string): StandardFile[] =>
    [...files].filter(([name]) => `/${name}`.endsWith(`/${path}`) || path.endsWith(`/${name}`)).map(([, file]) => file);
  const hasEntries = (path: string): boolean => [...entries.keys()].some((id) => id.startsWith(`${path}::`));
  return {
    isGiven: names.length > 0,
    covers: (path) => filesFor(path).length > 0 || hasEntries(path),
    tested: async ({ subject, before }) => {
      const { path, name, fn } = subject;
      const entry = entries.get(idOf(subject)) ?? entries.get(idOf({ path, name: fn.ownName }));
      const mutants = entry ? fromEntry(subject, entry) : await fromFile(change, subject, filesFor(path));
      return { path, name, line: fn.line, baseId: before && idOf(before), isScored: true, mutants };
    },
  };
}

function slashed(path: string): string {
  return posix.normalize(path.replace(/\\/g, '/'));
}

async function fromFile({ head }: Change, subject: Subject, candidates: StandardFile[]): Promise<Mutant[]> {
  const { path } = subject;
  if (!candidates.length)
    throw new CannotCheck(`No mutation report holds ${idOf(subject)}. Have the tool mutate every changed file.`);
  const text = await head.read(path);
  const file = candidates.find(({ source }) => decode(Buffer.from(source), path).trimEnd() === text.trimEnd());
  if (!file)
    throw new CannotCheck(`The mutation report is of another version of ${path}. Run the tool again on this commit.`);
  const lines = text.split('\n');
  const subjects = await subjectsOf(head, path);
  const ownerOf = ({ line, column }: { line: number; column: number }): Subject | undefined =>
    subjects.findLast(
      ({ fn }) =>
        (line - fn.line || column - 1 - fn.column) >= 0 && (line - fn.endLine || column - 1 - fn.endColumn) < 0,
    );
  const describe = describer();
  const own = file.mutants.filter(({ location }) => ownerOf(location.start) === subject);
  if (own.some(({ status }) => status === 'Pending')) {
    throw new CannotCheck(`The mutation report leaves mutants of ${idOf(subject)} pending. Let the tool finish.`);
  }
  return own.map(({ mutatorName: mutator, replacement, status, location: { start, end } }, at) => {
    const spanned = lines.slice(start.line - 1, end.line);
    const tail = Math.max(0, (spanned.at(-1)?.length ?? 0) - (end.column - 1));
    const original = spanned.join('\n').slice(start.column - 1, tail ? -tail : undefined);
    const place = { line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
    const mutation = describe(original, replacement ?? mutator);
    return {
      ...place,
      key: String(at),
      mutator,
      replacement: replacement ?? '',
      mutation,
      status: STATUSES[status] as Status,
      reused: false,
    };
  });
}

/** DAE keeps only the survivors, and of those no more than a line and some words. */
function fromEntry({ fn }: Subject, { mutants_total, mutants_killed, survivors }: DaeEntry): Mutant[] {
  const mutant = (
    status: Status,
    line = fn.line,
    mutation = 'a mutant that the manifest does not describe',
  ): Mutant => {
    const place = { line, column: 1, endLine: line, endColumn: 1 };
    return { ...place, key: '', mutator: 'Unknown', replacement: '', mutation, status, reused: false };
  };
  const unlisted = Math.max(0, mutants_total - mutants_killed - survivors.length);
  return [
    ...Array.from({ length: mutants_killed }, () => mutant('Killed')),
    ...survivors.map(({ line, mutation }) => mutant('Survived', line, mutation)),
    ...Array.from({ length: unlisted }, () => mutant('Survived')),
  ];
}
