import type { Snapshot } from '../../change/snapshot.js';
import { type Draft, Unreadable } from '../../finding.js';
import { definesNothing } from '../checks/closure.js';
import type { Closure, Node, Trace } from '../model.js';
import { parsed, unreadable } from '../reading.js';
import { type Document, FAMILIES, type Family, readTicketDocument } from './document.js';
import { mentions } from './mentions.js';
import { type Documents, isSplit, type Ticket } from './ticket.js';

const MAX_IDS = 1000;

export async function traceOf(snapshot: Snapshot, ticket: Ticket): Promise<Trace> {
  const findings: Draft[] = [];
  const read = Object.entries(ticket.documents).map(async ([kind, file]) => [
    kind,
    await parsed(snapshot, file, readTicketDocument, findings),
  ]);
  const documents: Documents = Object.fromEntries(await Promise.all(read));
  if (documents.prd && FAMILIES.some((family) => (documents.prd?.defined(family).length ?? 0) > MAX_IDS)) {
    findings.push(
      unreadable(new Unreadable(documents.prd.file, `it defines more than the limit of ${MAX_IDS} ids of a kind`)),
    );
    return { closures: [], scenarios: 0, findings };
  }
  const isIndex = await isSplit(snapshot, ticket);
  if (ticket.dialect === 'ddw' && !isIndex)
    findings.push(...(await import('./prose.js')).proseFindings(documents, ticket.tier));
  const { prd, spec, verify } = documents;
  if (!prd || isIndex) return { closures: [], scenarios: 0, findings };

  const [criteria, requirements] = [prd.defined('AC'), prd.defined('FR')];
  if (!criteria.length || (!requirements.length && ticket.tier === 'FEATURE')) {
    const [what, id] = criteria.length ? ['functional requirement', 'FR-01'] : ['acceptance criterion', 'AC-01'];
    const fix = `Write each as a bullet that opens with its id: \`- ${id}: ...\`.`;
    findings.push(definesNothing(prd.file, what, fix));
  }
  const closures = [
    closureOf(criteria, 'AC', spec, 'spec'),
    closureOf(criteria, 'AC', verify, 'verify report'),
    closureOf(requirements, 'FR', spec, 'spec'),
  ];
  return { closures, scenarios: 0, findings };
}

function closureOf(required: Node[], family: Family, document: Document | undefined, name: string): Closure {
  const found = mentions(
    document?.lines ?? [],
    family,
    required.map(({ id }) => id),
  );
  const file = document?.file ?? '';
  return {
    required,
    covering: [...found].map(([id, line]) => ({ id: `line ${line}`, kind: 'mention', file, line, refs: [{ id }] })),
    by: `mention in the ${name}`,
    remedy: (id) => `Deal with ${id} in ${file}, and name it there by its id.`,
    pending: document ? undefined : 'unwritten',
  };
}
