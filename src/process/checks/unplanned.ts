import { type Draft, plural } from '../../finding.js';
import type { Agenda } from '../agenda.js';
import type { Context } from '../model.js';
import { ifReadable } from '../reading.js';
import { rules } from '../rules.js';
import { listed } from '../wording.js';

/** Skipping the pipeline is no way round it. */
export async function unplannedCode(context: Context, { unplanned, readers }: Agenda): Promise<Draft[]> {
  if (!unplanned.length) return [];
  const limit = context.policy.handoff.max_unplanned_lines;
  const faults: Draft[] = [];
  const files = await ifReadable(faults, additions(context, unplanned, limit));
  if (!files) return faults;
  const total = sum(files);
  const [largest] = files;
  const where = largest ? ` (${listed(files.map(({ path, lines }) => `${lines.length} in ${path}`))})` : '';
  const isOver = total > limit;
  return [
    {
      rule: rules.handoff.unplannedCode,
      severity: isOver ? 'error' : 'notice',
      file: largest?.path ?? (unplanned[0] as string),
      line: largest?.lines[0],
      identity: 'unplanned',
      message: `This change adds ${plural(total, 'line')} of production code outside any pipeline${where}; the limit is ${limit}.`,
      fix: isOver ? readers.map(({ remedy }) => remedy).join(' ') : 'Nothing, while it stays within the limit.',
    },
  ];
}

interface Addition {
  path: string;
  lines: number[];
}

function sum(files: Addition[]): number {
  return files.reduce((total, { lines }) => total + lines.length, 0);
}

/** Largest first. */
async function additions({ change, policy }: Context, paths: string[], limit: number): Promise<Addition[]> {
  const { addedLines } = await import('../../code/added-lines.js');
  const added = await addedLines(change, policy);
  const files = paths.map((path) => ({ path, lines: added.get(path) ?? [] })).filter(({ lines }) => lines.length);
  files.sort((a, b) => b.lines.length - a.lines.length);
  // Looking for a revert takes the base's history, so it waits until it could alter the verdict.
  if (sum(files) <= limit) return files;
  const reverted = await (await import('../../code/revert.js')).revertedFiles(change);
  return files.filter(({ path }) => !reverted.has(path));
}
