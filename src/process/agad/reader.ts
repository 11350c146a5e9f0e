import { bothNames } from '../history.js';
import type { Item, Project, Reader } from '../model.js';
import { select, stateOf, writable } from './delivery.js';
import { historyIntact } from './history.js';
import { exportedAt, recordsAt, recordsFolder } from './layout.js';
import { progressOf } from './progress.js';
import { duplicateIds, traceOf } from './trace.js';

export function open(project: Project): Reader {
  const { head, files } = project.change;
  const changed = bothNames(files);
  let delivered: Item[] = [];
  return {
    remedy: `Take it through AGAD, and commit the accepted record in ${recordsFolder(project)}/.`,
    items: (snapshot) => recordsAt(project, snapshot, snapshot.under(recordsFolder(project))),
    touched: (snapshot) => recordsAt(project, snapshot, changed),
    async select(code) {
      const selection = await select(project, code);
      delivered = selection.delivered;
      return selection;
    },
    isFinished: async ({ file }) => stateOf(await exportedAt(head, file)) === 'accepted',
    async progress(snapshot, item, standing) {
      const progress = await progressOf(project, snapshot, item, standing);
      // The first speaks for all, so that a stray file is reported once.
      return item === delivered[0] ? { ...progress, mayWrite: await writable(project, delivered) } : progress;
    },
    trace: traceOf,
    async projectFindings(gate, snapshot) {
      if (snapshot !== head) return undefined;
      const findings =
        gate === 'ontology'
          ? await duplicateIds(project)
          : (await Promise.all(files.map((file) => historyIntact(project, file)))).flat();
      return findings.length ? findings : undefined;
    },
  };
}
