import { pathIn } from '../../change/paths.js';
import { bothNames } from '../history.js';
import type { Project, Reader } from '../model.js';
import { deliveredTickets } from './delivery.js';
import { type Daw, progressOf } from './progress.js';
import { type Ticket, ticketsAt } from './ticket.js';
import { traceOf } from './trace.js';

export function open(project: Project): Reader {
  const daw: Daw = { ...project, delivered: [] };
  const changed = bothNames(project.change.files);
  return {
    remedy: "Deliver it as a DAW ticket, with its tier's documents, from the branch `feat/<ticket>-<name>`.",
    items: async (snapshot) => ticketsAt(daw, snapshot, snapshot.under(pathIn(daw.root, 'docs'))),
    touched: async (snapshot) => ticketsAt(daw, snapshot, changed),
    async select(code) {
      daw.delivered = await deliveredTickets(daw, code.length > 0);
      return { delivered: daw.delivered, coversCode: daw.delivered.length > 0 };
    },
    isFinished: async ({ documents, tier }: Ticket) => !!(tier === 'QUICK-FIX' ? documents.sast : documents.verify),
    progress: (snapshot, item: Ticket, standing) => progressOf(daw, snapshot, item, standing),
    trace: (snapshot, item: Ticket) => traceOf(snapshot, item),
  };
}
