import type { ImportKind } from '../../code/imports/edge.js';
import type { Graph } from '../../code/imports/graph.js';
import { type Links, linksBy, linksFrom } from '../../code/imports/links.js';
import type { Draft, Rule } from '../../finding.js';
import { CycleIndex, type Link, type Loop } from './cycle-index.js';
import { rules } from './rules.js';
import { type Findings, type Sides, together } from './sides.js';

const UNITS_SHOWN = 12;

export interface JudgedFiles {
  head: ReadonlySet<string>;
  base: ReadonlySet<string>;
  /** Every file whose imports may differ between the sides, under both its names. */
  differing: readonly string[];
}

/** `strong` cycles are made of the kinds of import that block. `weak` ones may also use the kinds that warn. */
const TIERS = ['strong', 'weak'] as const;
type Tier = (typeof TIERS)[number];
type Cycles = Record<Tier, CycleIndex>;

interface Comparison {
  sides: Sides;
  judged: JudgedFiles;
  after: Cycles;
  /** Absent under `--all`. */
  before?: Cycles;
}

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
  async findings(judged: JudgedFiles): Promise<Findings> {
    const { sides } = this;
    await this.follow(judged.head);
    const after = this.#cycles(sides.head, this.#links);
    const before = sides.base && (await this.#before(sides.base, judged, after));
    const comparison = { sides, judged, after, before };
    return together([await findingsIn('strong', comparison), await findingsIn('weak', comparison)]);
  }

  async #before(base: Graph, judged: JudgedFiles, after: Cycles): Promise<Cycles> {
    const { head, formerly } = this.sides;
    const existed = (unit: string): boolean => base.filesOf(unit).some((file) => base.snapshot.has(file));
    const roots = [...unitsOf(base, judged.base), ...unitsOf(head, judged.head).map(formerly).filter(existed)];
    const differing = new Set([base, head].flatMap((graph) => unitsOf(graph, judged.differing)));
    const search = {
      kinds: this.#weak,
      known: (unit: string) => (differing.has(unit) ? undefined : this.#links.get(unit)),
    };
    const direct = this.#cycles(base, await linksFrom(base, roots, { ...search, depth: 1 }));
    return needsBaseCycles({ sides: this.sides, judged, after, before: direct })
      ? this.#cycles(base, await linksFrom(base, roots, search))
      : direct;
  }

  #cycles(graph: Graph, links: Links): Cycles {
    const indexOf = (each: Links): CycleIndex => new CycleIndex(graph, each, !this.#strong.has('type-only'));
    const weak = indexOf(links);
    const strongLinks = linksBy(links, this.#strong);
    return { weak, strong: strongLinks === links ? weak : indexOf(strongLinks) };
  }
}

/** The base's cycles matter only where one may have been inherited or repaired. */
function needsBaseCycles({ sides: { renamed, formerly }, judged, after, before }: Required<Comparison>): boolean {
  const isKept = ({ from, to }: Link): boolean =>
    after.weak.isOnCycle(from, to) && before.weak.has(formerly(from), formerly(to));
  const losesLink = (tier: Tier): boolean =>
    before[tier].linksOf(judged.base).some(({ from, to }) => !after[tier].has(renamed(from), renamed(to)));
  return after.weak.linksOf(judged.head).some(isKept) || TIERS.some(losesLink);
}

function unitsOf(graph: Graph, files: Iterable<string>): string[] {
  return [...files].flatMap((file) => graph.unitOf(file) ?? []);
}

/** The links of the files that lie on a cycle of the tier, and on none of a graver one. */
function cyclicLinks(tier: Tier, cycles: Cycles, files: ReadonlySet<string>): Link[] {
  const isInTier = ({ from, to }: Link): boolean =>
    cycles[tier].isOnCycle(from, to) && (tier === 'strong' || !cycles.strong.isOnCycle(from, to));
  return cycles[tier].linksOf(files).filter(isInTier);
}

async function findingsIn(tier: Tier, { sides, judged, after, before }: Comparison): Promise<Findings> {
  const { head, renamed, formerly } = sides;
  const [now, earlier] = [after[tier], before?.[tier]];
  const fresh: Link[] = [];
  const old: Link[] = [];
  for (const link of cyclicLinks(tier, after, judged.head)) {
    const [from, to] = [formerly(link.from), formerly(link.to)];
    if (!earlier?.has(from, to) || (await earlier.isErased(from, to))) fresh.push(link);
    else if (earlier.isOnCycle(from, to)) old.push(link);
  }
  const cyclicBefore = before ? cyclicLinks(tier, before, judged.base) : [];
  const gone = cyclicBefore.filter(({ from, to }) => !now.isOnCycle(renamed(from), renamed(to)));
  const rule = tier === 'strong' ? rules.cycle : rules.weakCycle;
  const draft = (loop: Loop): Draft => cycleDraft(rule, loop, head.family.unit);
  const inherited = (await now.loopsThrough(old)).map(draft);
  return {
    findings: [...(await now.loopsThrough(fresh)).map(draft), ...inherited],
    baseFindings: [...inherited, ...((await earlier?.loopsThrough(gone)) ?? []).map(draft)],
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
