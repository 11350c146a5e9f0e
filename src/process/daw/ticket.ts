import { pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Item, Project } from '../model.js';
import { parsed } from '../reading.js';
import { type Document, readTicketDocument } from './document.js';

/** What comes before `-<ticket>.md`. `fix` means one thing in `prd/` and another in `specs/`. */
const STEMS = {
  prd: 'prd/prd',
  brief: 'prd/fix',
  rca: 'specs/rca',
  spec: 'specs/spec',
  fixPlan: 'specs/fix',
  threat: 'security/threat',
  tests: 'reports/tests',
  sast: 'security/sast',
  verify: 'reports/verify',
} as const;

export type Kind = keyof typeof STEMS;
export type Tier = 'FEATURE' | 'FIX' | 'QUICK-FIX';
export type Documents = Partial<Record<Kind, Document>>;

export interface Ticket extends Item {
  dialect: 'daw' | 'ddw';
  tier: Tier;
  /** Those that exist. */
  documents: Partial<Record<Kind, string>>;
}

export const TICKET_ID = /\b[A-Z][A-Z\d]*-\d+[a-z]?\b/g;
const KINDS = Object.keys(STEMS) as Kind[];
/** Validator printouts, discovery PRDs and strays do not match. */
const DOCUMENT = /^d[ad]w\/(\w+\/[a-z]+)-([A-Z][A-Z\d]*-\d+[a-z]?)\.md$/;

export function pathOf(root: string, { id, dialect }: Pick<Ticket, 'id' | 'dialect'>, kind: Kind): string {
  return pathIn(root, `docs/${dialect}/${STEMS[kind]}-${id}.md`);
}

export function documentAt({ root }: Project, path: string): { id: string; kind: Kind } | undefined {
  const docs = pathIn(root, 'docs/');
  const [, stem, id = ''] = (path.startsWith(docs) && DOCUMENT.exec(path.slice(docs.length))) || [];
  const kind = KINDS.find((each) => STEMS[each] === stem);
  // Discovery leads to tickets, and to no code of its own.
  return kind && !id.startsWith('DISC-') ? { id, kind } : undefined;
}

export function ticketNamed({ root }: Project, snapshot: Snapshot, id: string): Ticket {
  const documents: Ticket['documents'] = {};
  let dialect: Ticket['dialect'] | undefined;
  for (const each of ['daw', 'ddw'] as const) {
    for (const kind of KINDS) {
      const path = pathOf(root, { id, dialect: each }, kind);
      if (snapshot.has(path)) [documents[kind], dialect] = [path, each];
    }
  }
  dialect ??=
    snapshot.under(pathIn(root, 'docs/ddw')).length || snapshot.has(pathIn(root, '.ddw-installed.json'))
      ? 'ddw'
      : 'daw';
  const tier = tierOf(id, documents);
  const first = { FEATURE: 'prd', FIX: 'rca', 'QUICK-FIX': 'brief' } as const;
  const file = documents[first[tier]] ?? Object.values(documents)[0] ?? pathOf(root, { id, dialect }, first[tier]);
  return { id, file, dialect, tier, documents };
}

/** The tier is kept in a file that git ignores, so the documents have to tell it. */
function tierOf(id: string, { spec, fixPlan, rca, brief, prd, threat, verify }: Ticket['documents']): Tier {
  if (spec) return 'FEATURE';
  if (fixPlan || rca) return 'FIX';
  if (brief) return 'QUICK-FIX';
  if (!id.startsWith('FIX-')) return 'FEATURE';
  return prd || threat || verify ? 'FIX' : 'QUICK-FIX';
}

export function hasDocuments({ documents }: Ticket): boolean {
  return Object.keys(documents).length > 0;
}

/** Sorted. */
export function ticketsAt(project: Project, snapshot: Snapshot, paths: readonly string[]): Ticket[] {
  const ids = new Set(paths.flatMap((path) => documentAt(project, path)?.id ?? []));
  return [...ids]
    .sort()
    .map((id) => ticketNamed(project, snapshot, id))
    .filter(hasDocuments);
}

/** A ticket that was split is an index of its sub-tickets, and has no work of its own. */
export async function isSplit(snapshot: Snapshot, { documents: { prd, spec } }: Ticket): Promise<boolean> {
  const document = prd && !spec ? await parsed(snapshot, prd, readTicketDocument) : undefined;
  return !!document && (!!document.section(/^sub-?tickets/i) || /^split/i.test(document.field('status') ?? ''));
}
