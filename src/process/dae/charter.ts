import { pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { MANIFEST, valueAt } from '../../policy/manifest.js';
import { attempt } from '../attempt.js';
import { type Line, readDocument, sectionOf, tablesOf } from '../markdown.js';
import { listed } from '../wording.js';
import { type Dae, readManifest } from './layout.js';
import { manifestFindings } from './manifest.js';
import { rules } from './rules.js';
import { Schema } from './schema.js';

const SECTIONS = ['methodology', 'architecture', 'conventions', 'scope', 'agent team', 'quality', 'autonomy'];
const ROLE = /^\s*[-*] +(?:\*\*|`)([a-z][\w /-]{0,60}?)(?:\*\*|`)/i;

/** The manifest and the charter. */
export async function foundationFindings(dae: Dae, snapshot: Snapshot): Promise<Draft[]> {
  const file = pathIn(dae.root, MANIFEST);
  if (!snapshot.has(file)) {
    if (snapshot !== dae.change.head) return [];
    const message = 'This change removes the manifest. Once it is merged, the process gates no longer apply.';
    return [{ rule: rules.ontology.manifest, file, message, fix: 'Restore it, or have a person confirm it.' }];
  }
  const schema = new Schema(pathIn(dae.root, 'CHARTER.md'));
  const [manifest, lines] = await Promise.all([
    readManifest(snapshot, dae.root),
    snapshot.has(schema.file) ? attempt(schema.findings, snapshot.derive(schema.file, readDocument)) : undefined,
  ]);
  if (lines) checkCharter(schema, lines, valueAt(manifest?.data, ['team', 'default_roles']));
  else if (!schema.findings.length) {
    const fix = `Write it, with the sections ${listed(SECTIONS, SECTIONS.length)}.`;
    schema.add(rules.ontology.missingDocument, {}, 'The project has no charter.', fix, {
      area: pathIn(dae.root, '.engineer'),
    });
  }
  return [...schema.findings, ...(manifest ? manifestFindings(dae, file, manifest) : [])];
}

function checkCharter(schema: Schema, lines: Line[], roles: unknown): void {
  const missing = SECTIONS.filter((name) => !sectionOf(lines, new RegExp(name, 'i')));
  if (missing.length) {
    const message = `The charter has no section on ${listed(missing, SECTIONS.length)}.`;
    const more = { identity: 'sections', size: missing.length };
    schema.add(rules.ontology.missingDocument, {}, message, 'Add a heading for each.', more);
  }

  const team = sectionOf(lines, /agent team/i);
  if (!team || !Array.isArray(roles) || !roles.every((role) => typeof role === 'string')) return;
  const known = roles.map((role) => role.toLowerCase());
  const words = team.map(({ text }) => text.toLowerCase()).join('\n');
  const rows = tablesOf(team).flatMap((table) => table.slice(1).map(({ cells }) => cells[0] ?? ''));
  const named = [...team.flatMap(({ text }) => ROLE.exec(text)?.[1] ?? []), ...rows].map((role) => role.toLowerCase());
  const differing = [
    ...known.filter((role) => !words.includes(role) && !words.includes(role.replaceAll('-', ' '))),
    ...named.filter((role) => !known.some((each) => role.replaceAll(' ', '-').includes(each))),
  ];
  if (!differing.length) return;
  const message = `The charter's agent team and the manifest's \`team.default_roles\` differ in ${listed(differing)}.`;
  const more = { identity: 'roles', size: differing.length };
  schema.add(rules.ontology.manifest, { line: team[0]?.number }, message, 'List the same roles in both.', more);
}
