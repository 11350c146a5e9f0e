import type { ChangedFile } from '../../change/diff.js';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import { logIntact } from '../checks/append-only.js';
import { bothNames } from '../history.js';
import type { Project, Reader } from '../model.js';
import { select } from './delivery.js';
import { type Agile, agentsFolder, type Story, sprintAt, storiesAt } from './layout.js';
import { markersIn } from './markers.js';
import { progressOf } from './progress.js';
import { isGreen, sprintOf } from './sprint.js';
import { sprintFindings, traceOf } from './trace.js';

export function open(project: Project): Reader {
  const agile: Agile = { ...project, delivered: [] };
  const { head, files } = project.change;
  const changed = bothNames(files);
  return {
    remedy: `Deliver it as a story of a sprint in ${agentsFolder(agile)}/, with its ticks and its workers' reports.`,
    items: async (snapshot) => storiesAt(agile, snapshot, snapshot.under(agentsFolder(agile))),
    touched: async (snapshot) => storiesAt(agile, snapshot, changed),
    async select(code) {
      const selection = await select(agile, code);
      agile.delivered = selection.delivered;
      return selection;
    },
    isFinished: async (story: Story) => isGreen(await sprintOf(agile, head, story.sprint), story),
    progress: (snapshot, story: Story, standing) => progressOf(agile, snapshot, story, standing),
    trace: (snapshot, story: Story, standing) => traceOf(agile, snapshot, story, standing),
    projectFindings: (gate, snapshot) =>
      gate === 'handoff' ? logsAndMarkers(agile, snapshot, changed) : touchedSprints(agile, snapshot, changed),
  };
}

/** A delivery looks for markers itself. Outside one, those that the base had are inherited. */
async function logsAndMarkers(agile: Agile, snapshot: Snapshot, changed: string[]): Promise<Draft[] | undefined> {
  const { change, delivered } = agile;
  const isLog = ({ basePath = '' }: ChangedFile): boolean =>
    !!sprintAt(agile, basePath) && /\/(execution\.log|init\.md|output\.md)$/.test(basePath);
  const logs = snapshot === change.head ? change.files.filter(isLog) : [];
  const findings = await Promise.all([
    ...logs.map((file) => logIntact(change, file)),
    delivered.length ? [] : markersIn(agile, snapshot, changed),
  ]);
  return logs.length || findings.flat().length ? findings.flat() : undefined;
}

async function touchedSprints(agile: Agile, snapshot: Snapshot, changed: string[]): Promise<Draft[] | undefined> {
  const paths = agile.change.all ? snapshot.under(agentsFolder(agile)) : changed;
  const sprints = [...new Set(paths.flatMap((path) => sprintAt(agile, path) ?? []))];
  return sprints.length
    ? (await Promise.all(sprints.map((folder) => sprintFindings(agile, snapshot, folder)))).flat()
    : undefined;
}
