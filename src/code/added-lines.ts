import { posix } from 'node:path';
import type { Change } from '../change/change.js';
import type { ChangedFile } from '../change/diff.js';
import { diffLines, splitLines } from '../change/lines.js';
import { LINK, type Snapshot, SUBMODULE } from '../change/snapshot.js';
import type { Policy } from '../policy/schema.js';
import { roleOf } from './roles.js';

/** How many removed lines ahead a reformatted one is looked for. */
const WINDOW = 200;

interface CodeLine {
  number: number;
  /** What no formatter alters. */
  essence: string;
}

interface Edit {
  path: string;
  added: CodeLine[];
  removed: CodeLine[];
}

/**
 * For each production file, the numbers of its new lines. Blank, moved and reformatted lines are not new; a copy whose
 * original stays is. For exact reverts, see `revertedFiles`.
 */
export async function addedLines(change: Change, policy: Policy): Promise<Map<string, number[]>> {
  const edits = (await Promise.all(change.files.map((file) => editOf(change, policy, file)))).map(withoutReflowed);
  const spare = new Map<string, number>();
  for (const { removed } of edits) for (const { essence } of removed) spare.set(essence, (spare.get(essence) ?? 0) + 1);

  const newLines = ({ added }: Edit): number[] => {
    const numbers: number[] = [];
    for (const { number, essence } of added) {
      const left = spare.get(essence) ?? 0;
      // A line of bare punctuation goes with the one above it.
      if (essence ? left === 0 : numbers.at(-1) === number - 1) numbers.push(number);
      else if (essence) spare.set(essence, left - 1);
    }
    return numbers;
  };
  return new Map(edits.map((edit) => [edit.path, newLines(edit)]));
}

async function editOf(change: Change, policy: Policy, { path, basePath }: ChangedFile): Promise<Edit> {
  // Code that comes from a test or a vendored file is new to production.
  const codeIn = async (snapshot: Snapshot, name = ''): Promise<string> => {
    const mode = snapshot.entries.get(name)?.mode ?? SUBMODULE;
    if (mode === SUBMODULE || (await roleOf(change, policy, name)) !== 'production') return '';
    // A link brings the code that it leads to, unless that is counted where it stands.
    return mode === LINK ? linkedCode(change, policy, snapshot, name) : snapshot.read(name);
  };
  const [before, after] = await Promise.all([codeIn(change.base, basePath), codeIn(change.head, path)]);
  const { added, removed } = diffLines(before, after);
  return { path, added: codeLines(after, added), removed: codeLines(before, removed).filter(({ essence }) => essence) };
}

async function linkedCode(change: Change, policy: Policy, snapshot: Snapshot, link: string): Promise<string> {
  const target = posix.join(posix.dirname(link), (await snapshot.bytes(link)).toString());
  return snapshot.has(target) && (await roleOf(change, policy, target)) !== 'production' ? snapshot.read(link) : '';
}

function codeLines(text: string, numbers: Set<number>): CodeLine[] {
  return splitLines(text).flatMap((line, index) =>
    numbers.has(index + 1) && line.trim()
      ? [{ number: index + 1, essence: line.replace(/[\s,;()]+/g, '').replace(/['`]/g, '"') }]
      : [],
  );
}

/** Drops each run of added lines that spells a run of removed ones: a statement that was wrapped or joined. */
function withoutReflowed({ path, added, removed }: Edit): Edit {
  const reflowed = new Set<CodeLine>();
  let cursor = 0;
  for (let at = 0; at < added.length; at++) {
    for (let from = cursor; from < Math.min(removed.length, cursor + WINDOW); from++) {
      const ends = sameText(added, at, removed, from);
      if (!ends) continue;
      for (const line of [...added.slice(at, ends[0]), ...removed.slice(from, ends[1])]) reflowed.add(line);
      [at, cursor] = [ends[0] - 1, ends[1]];
      break;
    }
  }
  const isLeft = (line: CodeLine): boolean => !reflowed.has(line);
  return { path, added: added.filter(isLeft), removed: removed.filter(isLeft) };
}

/** Where two runs end, when they have the same text and end on a line's end together. */
function sameText(
  left: CodeLine[],
  leftStart: number,
  right: CodeLine[],
  rightStart: number,
): [number, number] | undefined {
  let [a, b] = [leftStart + 1, rightStart + 1];
  let [one, other] = [left[leftStart]?.essence, right[rightStart]?.essence];
  while (one !== undefined && other !== undefined && a - leftStart + b - rightStart < WINDOW) {
    if (one === other) return [a, b];
    if (one.startsWith(other)) [one, other] = [one.slice(other.length), right[b++]?.essence];
    else if (other.startsWith(one) && (one || a > leftStart + 1))
      [one, other] = [left[a++]?.essence, other.slice(one.length)];
    else break;
  }
  return undefined;
}
