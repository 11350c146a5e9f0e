import type { Commit } from '../../change/commits.js';
import { isWithin, pathIn } from '../../change/paths.js';
import type { Project } from '../model.js';
import { documentAt, hasDocuments, isSplit, type Kind, TICKET_ID, type Ticket, ticketNamed } from './ticket.js';

const REPORTS: Kind[] = ['tests', 'sast', 'verify'];
const PLANS: Kind[] = ['spec', 'fixPlan', 'threat', 'rca', 'brief'];

/** The tickets whose code this is. One pull request may also define the next ticket, or split a parent. */
export async function deliveredTickets(project: Project, hasCode: boolean): Promise<Ticket[]> {
  const { change } = project;
  const documents = change.files.flatMap(({ path, status }) => {
    const document = status === 'deleted' ? undefined : documentAt(project, path);
    return document ? [{ ...document, isNew: status === 'added' }] : [];
  });
  const having = (kinds: Kind[], onlyNew: boolean): string[] =>
    documents.filter(({ kind, isNew }) => kinds.includes(kind) && (isNew || !onlyNew)).map(({ id }) => id);
  const signs = [
    () => [...byBranch(project), ...having(REPORTS, true)],
    () => [...having(REPORTS, false), ...having(PLANS, true)],
    () => having(['prd'], true),
    async () =>
      (await change.commits()).flatMap(referredTo).filter((id) => hasDocuments(ticketNamed(project, change.head, id))),
  ];
  // Templates, styles and settings are no production code, but a ticket may be made of them.
  const hasWork = change.files.some(
    ({ path }) => !isWithin(pathIn(project.root, 'docs'), path) && !path.endsWith('.md'),
  );
  const withoutCode = (): string[] => having(hasWork ? [...REPORTS, 'brief'] : REPORTS, true);
  for (const sign of hasCode ? signs : [withoutCode]) {
    const tickets = [...new Set(await sign())].sort().map((id) => ticketNamed(project, change.head, id));
    const split = await Promise.all(tickets.map((ticket) => isSplit(change.head, ticket)));
    const workable = tickets.filter(({ id }, index) => !split[index] && !id.startsWith('DISC-'));
    if (workable.length) return workable;
  }
  return [];
}

/** `feat/FEAT-001-name`. A tracker's key counts only once it has documents. */
function byBranch(project: Project): string[] {
  const { platform, head } = project.change;
  const [, key = '', number = '', letter = ''] =
    /^\w+\/([a-z][a-z\d]*)-(\d+)([a-z]?)(?![a-z\d])/i.exec(platform.branch ?? '') ?? [];
  const id = `${key.toUpperCase()}-${number}${letter.toLowerCase()}`;
  return !platform.squashed && (/^(FEAT|FIX)$/.test(key) || hasDocuments(ticketNamed(project, head, id))) ? [id] : [];
}

export function referredTo({ message }: Commit): string[] {
  return (message.match(/^refs:.*/gim) ?? []).flatMap((line) => line.match(TICKET_ID) ?? []);
}

/** With several tickets in one change, a commit that refers to another of them alone is not this one's. */
export function ownCommits(commits: Commit[], ticket: Ticket, delivered: Ticket[]): Commit[] {
  return commits.filter((commit) => {
    const ids = referredTo(commit);
    return ids.includes(ticket.id) || !delivered.some(({ id }) => ids.includes(id));
  });
}
