import { folderOf, nameOf } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { compareText, type Draft } from '../../finding.js';
import type { Field } from '../field.js';
import { readFields, readFrontmatter } from '../frontmatter.js';
import { readLines } from '../markdown.js';
import type { Gap, StageRecord } from '../model.js';
import { ifReadable } from '../reading.js';
import { quoted } from '../wording.js';
import { documentsIn, type Feature, isMarkdown } from './layout.js';
import { IMPLEMENT } from './stages.js';

export const CHECKPOINTS = ['0', '1.5', '2', '3', '4', '5', '6', '7', '8'];
/** The stage of a handoff with no checkpoint. */
export const OFF_PIPELINE = 'off-pipeline';

export interface Handoff {
  file: string;
  /** Nothing for a note with no metadata, which proves nothing. */
  fields?: Field;
}

/** Its frontmatter, or else a `yaml` fence right after its title. Use through `derive`. */
export function readHandoff(text: string, path: string): Field | undefined {
  const fields = readFrontmatter(text, path);
  if (fields) return fields;
  const lines = readLines(text);
  const fence = lines.find(({ text, heading }) => text.trim() && !heading)?.fence;
  if (!fence || !/^ya?ml$/.test(fence.language)) return undefined;
  const block = lines.slice(fence.start, fence.end - 1).map((line) => line.text);
  const inner = block.map((line) => (line.trimEnd() === '---' ? '' : line));
  return readFields(inner, path, fence.start);
}

/** Oldest first, by the date and time in their names, wherever in the name those stand. */
export function handoffsOf(snapshot: Snapshot, { folder }: Feature, findings: Draft[]): Promise<Handoff[]> {
  const files = documentsIn(snapshot, `${folder}/handoffs`).sort((a, b) => compareText(sortKey(a), sortKey(b)));
  return readHandoffs(snapshot, files, findings);
}

export async function readHandoffs(snapshot: Snapshot, files: string[], findings: Draft[]): Promise<Handoff[]> {
  const read = async (file: string): Promise<Handoff> => ({ file, fields: await snapshot.derive(file, readHandoff) });
  return (await Promise.all(files.map((file) => ifReadable(findings, read(file))))).filter(
    (each) => each !== undefined,
  );
}

export function isHandoffIn(folder: string, path: string): boolean {
  return folderOf(path) === `${folder}/handoffs` && isMarkdown(path);
}

/** The digits of the date and time in a handoff's name. One with none comes last. */
export function stampOf(path: string): string {
  const stamp = /\d{4}-\d\d-\d\d(?:[T_ -]\d\d[:.-]?\d\d(?:[:.-]?\d\d)?(?!\d))?/i.exec(nameOf(path))?.[0];
  return stamp?.replace(/\D/g, '').padEnd(14, '0') ?? '~';
}

function sortKey(path: string): string {
  return `${stampOf(path)} ${nameOf(path).slice(0, -'.md'.length)}`;
}

/** Nothing when the checkpoint is not a plain pipeline number. */
export function stageOf(fields: Field): string | undefined {
  const checkpoint = fields.get('checkpoint');
  return checkpoint.isBlank ? OFF_PIPELINE : CHECKPOINTS.find((each) => each === checkpoint.text);
}

export function recordsOf(handoffs: Handoff[]): StageRecord[] {
  return handoffs.flatMap(({ file, fields }): StageRecord[] => {
    const stage = fields && stageOf(fields);
    if (!fields || !stage) return [];
    const gaps = [...statusGaps(fields), ...criteriaGaps(fields.get('exit_criteria')), ...gauntletGaps(fields)];
    const agent = fields.get('agent_id');
    const skills = fields.get('skill').choice?.split(/[+&,/]| and /) ?? [];
    const alsoImplemented = skills.length > 1 && skills.some((skill) => /(^|[:.])implement$/.test(skill.trim()));
    return [
      {
        stage,
        file,
        line: agent.line,
        verdict: gaps.length ? 'fail' : 'pass',
        gaps,
        actor: agent.items.flatMap((each) => each.text ?? []).join(' + ') || undefined,
        alsoDid: alsoImplemented ? [String(IMPLEMENT)] : [],
      },
    ];
  });
}

function statusGaps(fields: Field): Gap[] {
  const status = fields.get('status');
  return status.choice === 'complete' ? [] : [{ line: status.line, text: `its status is ${status.shown}` }];
}

function criteriaGaps(criteria: Field): Gap[] {
  if (criteria.isBlank) return [{ line: criteria.line, text: 'it lists no `exit_criteria`' }];
  if (!Array.isArray(criteria.value)) {
    return [{ line: criteria.line, text: '`exit_criteria` is not a list of entries with `criterion` and `met`' }];
  }
  return criteria.items
    .filter((criterion) => criterion.get('met').flag !== true)
    .map((criterion) => {
      const met = criterion.get('met');
      const name = quoted(criterion.get('criterion').text ?? criterion.text ?? 'a criterion');
      return { line: met.line, text: `\`met\` is ${met.shown} for ${name}` };
    });
}

function gauntletGaps(fields: Field): Gap[] {
  const stop = fields.get('gauntlet_rounds').items.at(-1)?.get('stopped_by');
  if (!stop || stop.word === 'clear') return [];
  return [{ line: stop.line, text: `\`stopped_by\` of its last gauntlet round is ${stop.shown}, not "clear"` }];
}
