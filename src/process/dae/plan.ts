import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import type { Field } from '../field.js';
import { type Line, readDocument, sectionOf, tablesOf } from '../markdown.js';
import { parsed } from '../reading.js';
import { quoted } from '../wording.js';
import { FileCheck } from './file-check.js';
import type { Feature } from './layout.js';
import { rules } from './rules.js';

const DECISION = /\bADR[- ]?\d|\badrs?\//i;

/** Plans are prose, so all of this only warns. */
export async function planFindings(
  snapshot: Snapshot,
  { folder }: Feature,
  fields: Field | undefined,
): Promise<Draft[]> {
  const check = new FileCheck(`${folder}/plan.md`);
  // The check of its frontmatter reports a plan that is unreadable.
  const lines = await parsed(snapshot, check.file, readDocument);
  if (!lines) return [];
  const { plan } = rules.ontology;
  const isAmended = hasAmendment(lines);
  const section = sectionOf(lines, /charter[ -]check/i);
  if (!section) {
    check.add(
      plan,
      {},
      'The plan has no Charter Check.',
      'Add that section, with a table row for each rule of the charter.',
    );
  }
  for (const { line, cells } of tablesOf(section ?? []).flatMap((rows) => rows.slice(1))) {
    const isDeviation = cells.some((cell) => cell.startsWith('⚠') && !/\bno deviation/i.test(cell));
    if (!isDeviation || DECISION.test(cells.slice(1).join(' ')) || isAmended) continue;
    const message = `The Charter Check marks ${quoted(cells[0] ?? '')} as a deviation, and no amendment names an ADR.`;
    check.add(
      plan,
      { line },
      message,
      'Record the decision in an ADR and name it under Amendments, or keep to the charter.',
    );
  }
  const text = lines.map((line) => line.text).join('\n');
  const method = fields?.get('validation_method');
  const isCustom = method?.text !== undefined && !/^(default|standard)\b/i.test(method.text);
  if (isCustom && !/validation[ _-]method/i.test(text) && !text.toLowerCase().includes(method.choice ?? '')) {
    const message = 'The feature has its own `validation_method`, which the plan does not mention.';
    check.add(plan, {}, message, 'Say under Test strategy how that validation method is carried out.');
  }
  return check.findings;
}

/** Inline, in bold or under a heading. */
function hasAmendment(lines: Line[]): boolean {
  const start = lines.findIndex(({ text }) => /^[\s#*_>-]*amendments?\b/i.test(text));
  if (start < 0) return false;
  const end = lines.findIndex(({ heading }, index) => index > start && heading && heading.level <= 2);
  return lines.slice(start, end < 0 ? undefined : end).some(({ text }) => DECISION.test(text));
}
