import type { Draft } from '../../finding.js';
import { bothNames } from '../history.js';
import type { Project, Reader } from '../model.js';
import { select, strayScenario } from './delivery.js';
import { layoutOf, type Story, settingsIn, storiesAt } from './layout.js';
import { progressOf } from './progress.js';

export async function open(project: Project): Promise<Reader> {
  const atdd = await layoutOf(project);
  const { head, files } = atdd.change;
  const changed = bothNames(files);
  let looseCode: string | undefined;
  return {
    remedy: `Deliver it as a story in ${atdd.specs}/, one scenario a pull request, from \`atdd/<story>/scenario-<issue>\`.`,
    items: async (snapshot) => storiesAt(atdd, snapshot, snapshot.under(atdd.specs)),
    touched: async (snapshot) => storiesAt(atdd, snapshot, changed),
    async select(code) {
      const selection = await select(atdd, code);
      looseCode = selection.coversCode ? undefined : code[0];
      return selection;
    },
    isFinished: async ({ folder }) => ['issues.json', 'verify.md'].some((name) => head.has(`${folder}/${name}`)),
    progress: (snapshot, item: Story, standing) => progressOf(atdd, snapshot, item, standing),
    trace: async (snapshot, item: Story, standing) =>
      (await import('./trace.js')).traceOf(atdd, snapshot, item, standing),
    async projectFindings(gate, snapshot) {
      if (snapshot !== head) return undefined;
      // Unreadable settings may hide every story, so they are never inherited.
      const findings: Draft[] = [];
      await settingsIn(head, atdd.root, findings);
      if (gate === 'handoff' && looseCode) findings.push(...(await strayScenario(atdd, looseCode)));
      return findings.length ? findings : undefined;
    },
  };
}
