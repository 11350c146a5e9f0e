import type { ImportKind } from '../../code/imports/edge.js';
import type { Graph } from '../../code/imports/graph.js';
import { type Links, linksBy, linksFrom } from '../../code/imports/links.js';
import type { Draft, Rule } from '../../finding.js';
import { rules } from './rules.js';
import { type Findings, type Sides, together } from './sides.js';
import { type Link, type Loop, Tangle } from './tangle.js';

const UNITS_SHOWN = 12;

export interface Judged {
  head: ReadonlySet<string>;
  base: ReadonlySet<string>;
  /** Every file whose imports may differ between the sides, under both its names. */
  differing: readonly string[];
}

/** Cycles that block, and all of them. */
type Tangles = [strong: Tangle, weak: Tangle];

/** Finds the cycles that a change closes. Only what its files reach is read. */
export class CycleSearch {
  readonly #strong: Set<ImportKind>;
  readonly #weak: Set<ImportKind>;
  #links: Links = new Map();

  constructor(
    private readonly sides: Sides,
    counted: readonly ImportKind[],
  ) {
    this.#strong = new Set(['eager', ...counted]);
    this.#weak = new Set([...this.#strong, 'deferred', 'subpackage', 'package-init']);
  }

  /** Reads what these files of the head reach. */
  async follow(files: Iterable<string>): Promise<void> {
    const { head } = this.sides;
    const roots = unitsOf(head, files);
    if (roots.every((unit) => this.#links.has(unit))) return;
    const known = this.#links;
    this.#links = await linksFrom(head, [...known.keys(), ...roots], {
      kinds: this.#weak,
      known: (unit) => known.get(unit),
    });
  }

  /** A link is new when the base lacks it, even inside an old cycle. */
  async findings(judged: Judged): Promise<Findings> {
    await this.follow(judged.head);
    const after = this.#tangles(this.sides.head, this.#links);
    const before = this.sides.base && (await this.#before(this.sides.base, judged, after));
    return together([
      await tier(this.sides, judged, after, before, 0),
      await tier(this.sides, judged, after, before, 1),
    ]);
  }

  async #before(base: Graph, judged: Judged, after: Tangles): Promise<Tangles> {
    const { head, formerly } = this.sides;
    const existed = (unit: string): boolean => base.filesOf(unit).some((file) => base.snapshot.has(file));
    const roots = [...unitsOf(base, judged.base), ...unitsOf(head, judged.head).map(formerly).filter(existed)];
    const differing = new Set([base, head].flatMap((graph) => unitsOf(graph, judged.differing)));
    const search = {
      kinds: this.#weak,
      known: (unit: string) => (differing.has(unit) ? undefined : this.#links.get(unit)),
    };
    const direct = this.#tangles(base, await linksFrom(base, roots, { ...search, depth: 1 }));
    return needsBaseCycles(this.sides, judged, after, direct)
      ? this.#tangles(base, await linksFrom(base, roots, search))
      : direct;
  }

  #tangles(graph: Graph, links: Links): Tangles {
    const tangleOf = (each: Links): Tangle => new Tangle(graph, each, !this.#strong.has('type-only'));
    const [strong, weak] = [linksBy(links, this.#strong), tangleOf(links)];
    return [strong === links ? weak : tangleOf(strong), weak];
  }
}

/** The base's cycles matter only where one may have been inherited or repaired. */
function needsBaseCycles({ renamed, formerly }: Sides, judged: Judged, after: Tangles, before: Tangles): boolean {
  const isKept = ({ from, to }: Link): boolean =>
    after[1].isOnCycle(from, to) && before[1].has(formerly(from), formerly(to));
  const losesLink = (index: 0 | 1): boolean =>
    before[index].linksOf(judged.base).some(({ from, to }) => !after[index].has(renamed(from), renamed(to)));
  return after[1].linksOf(judged.head).some(isKept) || losesLink(0) || losesLink(1);
}

function unitsOf(graph: Graph, files: Iterable<string>): string[] {
  return [...files].flatMap((file) => graph.unitOf(file) ?? []);
}

async function tier(
  { head, renamed, formerly }: Sides,
  judged: Judged,
  after: Tangles,
  before: Tangles | undefined,
  index: 0 | 1,
): Promise<Findings> {
  const [now, then] = [after[index], before?.[index]];
  const cyclic = (tangles: Tangles | undefined, files: ReadonlySet<string>): Link[] =>
    (tangles?.[index].linksOf(files) ?? []).filter(
      ({ from, to }) => tangles?.[index].isOnCycle(from, to) && !(index && tangles[0].isOnCycle(from, to)),
    );
  const [fresh, old]: [Link[], Link[]] = [[], []];
  for (const link of cyclic(after, judged.head)) {
    const [from, to] = [formerly(link.from), formerly(link.to)];
    if (!then?.has(from, to) || (await then.isErased(from, to))) fresh.push(link);
    else if (then.isOnCycle(from, to)) old.push(link);
  }
  const gone = cyclic(before, judged.base).filter(({ from, to }) => !now.isOnCycle(renamed(from), renamed(to)));
  const draft = (loop: Loop): Draft => cycleDraft(index ? rules.weakCycle : rules.cycle, loop, head.family.unit);
  const inherited = (await now.loopsThrough(old)).map(draft);
  return {
    findings: [...(await now.loopsThrough(fresh)).map(draft), ...inherited],
    baseFindings: [...inherited, ...((await then?.loopsThrough(gone)) ?? []).map(draft)],
  };
}

function cycleDraft(rule: Rule, { from, to, edge, units }: Loop, unit: string): Draft {
  const shown = units.length > UNITS_SHOWN ? [...units.slice(0, UNITS_SHOWN - 2), '…', units.at(-1)] : units;
  const size = units.length > 1 ? `a cycle of ${units.length} ${unit}s` : 'a cycle';
  return {
    rule,
    file: edge.from,
    line: edge.line,
    message: `The import of "${edge.specifier}" closes ${size}: ${[...shown, from].join(' → ')}.`,
    fix:
      from === to
        ? 'Remove the import: the file already has what it defines.'
        : `Remove this import or another on the loop. Move what both need to a ${unit} that imports neither, or pass it in.`,
    subject: edge.specifier,
    identity: to,
    loop: units,
  };
}
