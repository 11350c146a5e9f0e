import { pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { MANIFEST, valueAt } from '../../policy/manifest.js';
import { type Line, readDocument, sectionOf, tablesOf } from '../markdown.js';
import { parsed } from '../reading.js';
import { listed } from '../wording.js';
import { FileCheck } from './file-check.js';
import { type Dae, readManifest } from './layout.js';
import { manifestFindings } from './manifest.js';
import { rules } from './rules.js';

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
  const check = new FileCheck(pathIn(dae.root, 'CHARTER.md'));
  const [manifest, lines] = await Promise.all([
    readManifest(snapshot, dae.root),
    parsed(snapshot, check.file, readDocument, check.findings),
  ]);
  if (lines) checkCharter(check, lines, valueAt(manifest?.data, ['team', 'default_roles']));
  else if (!check.findings.length) {
    const fix = `Write it, with the sections ${listed(SECTIONS, SECTIONS.length)}.`;
    check.add(rules.ontology.missingDocument, {}, 'The project has no charter.', fix, {
      area: pathIn(dae.root, '.engineer'),
    });
  }
  return [...check.findings, ...(manifest ? manifestFindings(dae, file, manifest) : [])];
}

function checkCharter(check: FileCheck, lines: Line[], roles: unknown): void {
  const missing = SECTIONS.filter((name) => !sectionOf(lines, new RegExp(name, 'i')));
  if (missing.length) {
    const message = `The charter has no section on ${listed(missing, SECTIONS.length)}.`;
    const more = { identity: 'sections', size: missing.length };
    check.add(rules.ontology.missingDocument, {}, message, 'Add a heading for each.', more);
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
  check.add(rules.ontology.manifest, { line: team[0]?.number }, message, 'List the same roles in both.', more);
}
