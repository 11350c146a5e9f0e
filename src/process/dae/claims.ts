import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { deciding, isComplete } from '../checks/complete.js';
import { readFrontmatter } from '../frontmatter.js';
import { type Row, readDocument, tablesOf } from '../markdown.js';
import type { StageRecord } from '../model.js';
import { parsed } from '../reading.js';
import { listed, quoted } from '../wording.js';
import type { Handoff } from './handoff.js';
import type { Feature } from './layout.js';
import { rules } from './rules.js';

/** The rows of the checkpoint table that say "done", from checkpoint 2 on. */
function readDoneRows(text: string, path: string): { checkpoint: string; line: number }[] {
  return tablesOf(readDocument(text, path)).flatMap(([header, ...rows]) => {
    const titles = (header as Row).cells.map((cell) => cell.toLowerCase());
    if (!/^(cp|checkpoint)/.test(titles[0] ?? '') && titles[1] !== 'stage') return [];
    const column = titles.includes('status') ? titles.indexOf('status') : 2;
    return rows.flatMap(({ line, cells }) => {
      const checkpoint = /^(?:cp|checkpoint)? ?([2-8])(?![\w.-])/i.exec(cells[0] ?? '')?.[1];
      return checkpoint && /^[^a-z~]*done(?![a-z-])/i.test(cells[column] ?? '') ? [{ checkpoint, line }] : [];
    });
  });
}

export async function unbackedProgress(snapshot: Snapshot, feature: Feature, records: StageRecord[]): Promise<Draft[]> {
  const file = `${feature.folder}/progress.md`;
  const findings: Draft[] = [];
  const rows = await parsed(snapshot, file, readDoneRows, findings);
  for (const { checkpoint, line } of rows ?? []) {
    if (isComplete(records, checkpoint)) continue;
    const [latest] = deciding(records, checkpoint);
    const why = latest ? `its latest handoff is incomplete: ${latest.gaps?.[0]?.text}` : 'it has no handoff';
    findings.push({
      rule: rules.handoff.unbackedProgress,
      file,
      line,
      subject: checkpoint,
      message: `CP${checkpoint} is marked done, but ${why}.`,
      fix: `Add a complete handoff for checkpoint ${checkpoint}, or correct this row.`,
    });
  }
  return findings;
}

const NO_ANSWER = /^(n\/a|tbd|todo|pending|open|not (yet )?applied|\?+)\W*$/i;

/** In the latest handoff of each checkpoint. */
export function panelErrors(handoffs: Handoff[], records: StageRecord[], isAdvisory: boolean): Draft[] {
  const latest = new Set(records.flatMap(({ stage }) => deciding(records, stage)).map(({ file }) => file));
  return handoffs
    .filter(({ file }) => latest.has(file))
    .flatMap(({ file, fields }) =>
      (fields?.get('panel_findings').items ?? []).flatMap((finding): Draft[] => {
        const accepted = finding.get('accepted').flag;
        const isDecided = accepted !== undefined;
        const disposition = finding.get('disposition');
        const isAnswered = isDecided && !disposition.isBlank && !NO_ANSWER.test(disposition.text ?? '');
        if (finding.get('severity').word !== 'error' || isAnswered) return [];
        const claim = quoted(finding.get('claim').text ?? '');
        return [
          {
            rule: rules.handoff.panelError,
            severity: isAdvisory ? 'warning' : 'error',
            // It may well have been applied.
            unverifiable: !isAdvisory && accepted && disposition.isBlank,
            file,
            line: finding.line,
            identity: claim,
            message: `The panel's error ${claim} ${isDecided ? 'has no disposition' : 'is neither accepted nor rejected'}.`,
            fix: 'Apply it and set `accepted: yes`, or set `accepted: no`. Either way, say what was done in `disposition`.',
          },
        ];
      }),
    );
}

const DATE = /^\d{4}-\d\d-\d\d/;

export async function openRunbookSteps(snapshot: Snapshot, { folder }: Feature): Promise<Draft[]> {
  const file = `${folder}/runbook.md`;
  const findings: Draft[] = [];
  if (!snapshot.has(file)) return [];
  const steps = (await parsed(snapshot, file, readFrontmatter, findings))?.get('steps').items ?? [];
  if (findings.length) return findings;
  if (!steps.some((step) => step.get('blocking_acs').exists)) return unreadSteps(file, await snapshot.read(file));
  for (const step of steps) {
    const blocked = step.get('blocking_acs').items.flatMap((each) => each.text ?? []);
    const completed = step.get('completed');
    if (completed.flag || DATE.test(completed.text ?? '') || !blocked.length) continue;
    const id = step.get('id').text ?? step.get('description').text ?? '';
    findings.push({
      rule: rules.handoff.openRunbookStep,
      file,
      line: step.line,
      subject: id,
      message: `The step ${quoted(id)} is open, and blocks ${listed(blocked)}.`,
      fix: `${step.get('owner').word === 'human' ? 'Have a person do' : 'Do'} it, then set \`completed: true\` and its \`evidence\`.`,
    });
  }
  return findings;
}

/** A runbook need have no frontmatter, but steps that are written in another form must not pass for none. */
function unreadSteps(file: string, text: string): Draft[] {
  const line = text.split('\n').findIndex((each) => each.includes('blocking_acs')) + 1;
  if (!line) return [];
  const message =
    '`blocking_acs` stands outside a list of `steps` in the frontmatter, so an open step would be missed.';
  const fix = 'List each step under `steps:` in the frontmatter, with `id`, `completed` and `blocking_acs`.';
  return [{ rule: rules.handoff.openRunbookStep, unverifiable: true, file, line, message, fix }];
}
