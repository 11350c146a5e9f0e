import type { Change } from '../change/change.js';
import type { Commit } from '../change/commits.js';
import type { Snapshot } from '../change/snapshot.js';
import type { Draft, Rule } from '../finding.js';
import type { Data, Policy } from '../policy/schema.js';

export interface Place {
  file: string;
  line?: number;
}

/** The unit that a pull request is judged on: a feature, a story, a ticket. */
export interface Item {
  id: string;
  /** Where a finding about the item as a whole is shown. */
  file: string;
  /** Its own folder, where it has one. */
  folder?: string;
}

/** Chooses files. `isCode` is true of production code. */
export type Watch = (path: string, isCode: boolean) => boolean;

/** A row of the stage table, as it applies to one item in one change. */
export interface Stage {
  id: string;
  label: string;
  required: boolean;
  /** Due, but a project need not commit its record. Having none is unverifiable. */
  expected?: boolean;
  /** What to do to complete it, as a sentence. */
  remedy: string;
  /** The stages that it follows. */
  after?: string[];
  /** The stages whose actors must not do this one. */
  distinctFrom?: string[];
  /** The same, where only some versions of the methodology ask for it. Sharing an actor is unverifiable. */
  betterDistinctFrom?: string[];
  /** What must not change once it has passed. */
  watches?: Watch;
  /** Later stages whose records vouch for `watches` too. */
  renewedBy?: string[];
  /** Set when a person must approve it: what the approval covers. */
  human?: Watch;
  maxAttempts?: number;
}

/** Why a record does not pass. The text follows "... is incomplete: ". */
export interface Gap {
  line?: number;
  text: string;
}

/** Evidence that a stage ran. */
export interface StageRecord extends Place {
  stage: string;
  /** The task or scenario that it is about, where a stage runs once for each. */
  subject?: string;
  /** `pass` and `waived` complete a stage. */
  verdict: 'pass' | 'waived' | 'fail';
  gaps?: Gap[];
  /** Which try at its stage and subject this is, from 1. */
  attempt?: number;
  /** Self-declared. Several are joined by `+`. */
  actor?: string;
  /** Other stages that its actor did, and that it does not prove. */
  alsoDid?: string[];
  /** The commit that holds it or that it names. Default: the one that added `file`. */
  commit?: string;
  /** With `touched`, the default is the last commit to touch `file`, as suits a report that gains rounds. */
  pin?: 'touched';
}

/** How far an item has come. handoff-gate judges it. */
export interface Progress {
  /** In order. */
  stages: Stage[];
  /** Oldest first. Of a stage and subject, the last decides. */
  records: StageRecord[];
  /** What the methodology's own rules found. */
  findings: Draft[];
  /** The item's own word for its state. */
  status?: string;
  /** The branch that it must come from. */
  branch?: string;
  /** The branch that it must aim at. */
  target?: string;
  /** The files that its change may touch. */
  mayWrite?: Watch;
  /** The change's commits that bring failing tests, oldest first. Those tests must survive it. */
  redCommits?: Commit[];
  /** Shown below the pipeline. */
  notes?: string[];
}

export interface Node extends Place {
  id: string;
  /** As messages name it: `criterion`, `scenario`, `task`. */
  kind: string;
  title?: string;
  /** The ids that it refers to. */
  refs?: { id: string; line?: number }[];
}

/** Each of `required` is referred to by one of `covering`, which refer to nothing else. */
export interface Closure {
  required: Node[];
  covering: Node[];
  /** What `covering` is made of, such as `scenario`. */
  by: string;
  /** How to cover an id, as a sentence. */
  remedy: (id: string) => string;
  /** No gap is held against the item: the covering document is not written yet, or the reader reports its fault. */
  pending?: 'unwritten' | 'reported';
}

/** What an item's documents say. ontology-check judges it. */
export interface Trace {
  /** The item's requirements are the nodes of the kind that the first one requires. */
  closures: Closure[];
  scenarios: number;
  /** What the methodology's own rules found. */
  findings: Draft[];
  /** More of them, which handoff-gate finds too. They are left to it when it runs. */
  alsoInHandoffGate?: Draft[];
}

export interface Selection {
  /** Judged whole: nothing of theirs is inherited. */
  delivered: Item[];
  /** The change's production code is accounted for, so the limit on unplanned code does not apply. */
  coversCode: boolean;
}

/** A methodology in one repository. A file that cannot be read becomes a finding: see `ifReadable`. */
export interface Reader {
  /** Sorted. */
  items(snapshot: Snapshot): Promise<Item[]>;
  /** Those of the snapshot's items that the change bears on. Called for the head and for the base. */
  touched(snapshot: Snapshot): Promise<Item[]>;
  /** `code` lists the production files that the change touches in `folders`, and may be empty. */
  select(code: string[]): Promise<Selection>;
  /** Whether an item of the head claims to be finished. `--all` then requires its stages. */
  isFinished(item: Item): Promise<boolean>;
  progress(snapshot: Snapshot, item: Item, standing: Standing): Promise<Progress>;
  trace(snapshot: Snapshot, item: Item, standing: Standing): Promise<Trace>;
  /** Findings that belong to no item. Called for the head and for the base. Nothing when there was no such work. */
  projectFindings?(gate: ProcessGate, snapshot: Snapshot): Promise<Draft[] | undefined>;
  /** The folders whose code it governs. Default: the root. */
  folders?: string[];
  /** How to bring code under a work item, as a sentence. */
  remedy: string;
  /** For `gatehouse init`: the settings that suit a team which completes just these stages. */
  settingsFor?(stages: string[]): Data;
}

/**
 * `delivered`: this change delivers it, and every rule applies.
 * `finished`: an audit of it, with no rules about branches, commits or approvals.
 * `open`: no stage is due, and its documents need only agree.
 */
export type Standing = 'delivered' | 'finished' | 'open';

export type ProcessGate = 'handoff' | 'ontology';

export interface Context {
  change: Change;
  policy: Policy;
}

export interface Project extends Context {
  /** The folder where the methodology was detected. */
  root: string;
}

/** A row of `METHODOLOGIES`. */
export interface Methodology {
  name: string;
  /** Its root folder. Runs at every start, so it should look at paths alone. */
  detect(change: Change, snapshot: Snapshot): string | undefined | Promise<string | undefined>;
  load(): Promise<{ open(project: Project): Reader | Promise<Reader> }>;
  loadRules(): Promise<{ rules: Record<ProcessGate, Record<string, Rule>> }>;
}

/** What a shared rule is given. */
export interface Case extends Context, Progress {
  item: Item;
}
