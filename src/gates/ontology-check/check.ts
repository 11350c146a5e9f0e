import type { Snapshot } from '../../change/snapshot.js';
import { type Exhibit, plural } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';
import { agendaOf, type Entry, inAreaOf, NO_METHODOLOGY, projectFindings } from '../../process/agenda.js';
import { closed, coverage } from '../../process/checks/closure.js';
import type { Closure, Item, Node, Trace } from '../../process/model.js';
import { brief, listed } from '../../process/wording.js';

const MATRICES_SHOWN = 10;
const CELL_LENGTH = 50;

interface Traced extends Trace {
  item: Item;
}

export async function check(context: GateContext): Promise<GateResult> {
  const { change } = context;
  const agenda = await agendaOf(context);
  if (!agenda.readers.length) return { skipped: NO_METHODOLOGY };
  const [traces, baseTraces, project] = await Promise.all([
    Promise.all(agenda.head.map((entry) => judge(context, change.head, entry))),
    Promise.all(agenda.base.map((entry) => judge(context, change.base, entry))),
    projectFindings(context, agenda, 'ontology'),
  ]);
  if (!traces.length && !project) {
    return { skipped: "nothing to check: the change touches none of the methodology's documents" };
  }
  const items = traces.map(detailsOf);
  const total = (count: (item: ItemDetails) => number): number => items.reduce((sum, item) => sum + count(item), 0);
  const requirements = total((item) => item.requirements.length);
  const uncovered = total((item) => item.uncovered.length);
  return {
    findings: [...traces.flatMap(({ findings }) => findings), ...(project?.head ?? [])],
    baseFindings: [...baseTraces.flatMap(({ findings }) => findings), ...(project?.base ?? [])],
    summary: `${plural(items.length, 'work item')}, ${plural(requirements, 'requirement')}, ${uncovered} uncovered`,
    exhibits: traces.slice(0, change.all && traces.length > MATRICES_SHOWN ? 0 : MATRICES_SHOWN).flatMap(matricesOf),
    details: { items },
  };
}

async function judge({ running }: GateContext, snapshot: Snapshot, { reader, item, standing }: Entry): Promise<Traced> {
  const trace = await reader.trace(snapshot, item, standing);
  const shared = running.includes('handoff-gate') ? [] : (trace.alsoInHandoffGate ?? []);
  return { ...trace, item, findings: inAreaOf(item, [...trace.findings, ...shared, ...closed(trace.closures)]) };
}

interface ItemDetails {
  id: string;
  requirements: string[];
  uncovered: string[];
  scenarios: number;
}

/** The closures over an item's requirements. */
function mainClosures({ closures }: Trace): Closure[] {
  const kind = closures[0]?.required[0]?.kind;
  return closures.filter(({ required }) => kind !== undefined && required[0]?.kind === kind);
}

function detailsOf(traced: Traced): ItemDetails {
  const closures = mainClosures(traced);
  const requirements = [...new Set(closures.flatMap(({ required }) => required.map(({ id }) => id)))];
  const written = closures.filter(({ pending }) => pending !== 'unwritten').map(coverage);
  const uncovered = requirements.filter((id) => written.some((covers) => covers.get(id)?.length === 0));
  return { id: traced.item.id, requirements, uncovered, scenarios: traced.scenarios };
}

function matricesOf(traced: Traced): Exhibit[] {
  const closures = mainClosures(traced).filter(({ pending }) => pending !== 'unwritten');
  const [first] = closures;
  if (!first) return [];
  const covers = closures.map(coverage);
  const rows = first.required.map(({ id, title = '' }) => [
    brief(`${id} ${title}`, CELL_LENGTH),
    ...covers.map((each) => cellOf(each.get(id))),
  ]);
  const columns = [first.required[0]?.kind ?? '', ...closures.map(({ by }) => by)];
  return [{ kind: 'table', title: traced.item.id, columns, rows }];
}

function cellOf(covering: Node[] = []): string {
  const names = covering.map(({ id }) => brief(id, CELL_LENGTH));
  return listed(names, 1) || 'none';
}
