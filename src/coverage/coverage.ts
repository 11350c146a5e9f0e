import type { Change } from '../change/change.js';
import { nameOf } from '../change/paths.js';
import { addTo } from '../collections.js';
import { compareText, Unreadable } from '../finding.js';
import { discoverReports, matchReports } from './discovery.js';
import type { FileCoverage } from './file-coverage.js';
import { FORMATS, formatOf } from './formats.js';
import { goFiles, jvmFiles } from './packages.js';
import { homesOf, normalized, Places } from './places.js';
import { openReport, type ReportFile } from './report-file.js';
import { Malformed, type Section, sectionsOf } from './section.js';
import { isCommittedByChange, isLeftFromBase } from './trust.js';

/** A file that has the name of a report, and was not used. */
export interface Unused {
  path: string;
  kind: 'committed' | 'old' | 'unknown' | 'empty' | 'foreign';
  /** Starts with "it". */
  why: string;
}

type Reason = Omit<Unused, 'path'>;

export interface Coverage {
  /** Those of the wanted files that some report mentions. */
  files: Map<string, FileCoverage>;
  reports: { path: string; format: string }[];
  unused: Unused[];
}

/**
 * What the reports say about the `wanted` files. Without `patterns`, reports are looked for in the usual places.
 * Throws `Unreadable` for a report that is damaged, or whose name for a wanted file fits another too.
 */
export async function readCoverage(change: Change, wanted: string[], patterns: string[] = []): Promise<Coverage> {
  const given = patterns.flatMap((pattern) => {
    const paths = matchReports(change, pattern);
    if (paths.length === 0) throw new Unreadable(pattern, 'it matches no report');
    return paths;
  });
  const reader = new Reader(change, new Set(wanted), given.length > 0);
  const paths = given.length ? [...new Set(given)].sort(compareText) : discoverReports(change, wanted);
  // In order, so that the same reports give the same error.
  for (const path of paths) await reader.read(path);
  return reader.coverage;
}

class Reader {
  readonly coverage: Coverage = { files: new Map(), reports: [], unused: [] };
  readonly #wantedNames: Set<string>;
  readonly #byName = new Map<string, string[]>();

  constructor(
    private readonly change: Change,
    private readonly wanted: Set<string>,
    private readonly areGiven: boolean,
  ) {
    this.#wantedNames = new Set([...wanted].map(nameOf));
    for (const path of change.head.entries.keys()) addTo(this.#byName, nameOf(path), path);
  }

  async read(path: string): Promise<void> {
    try {
      const unused = await this.#use(path);
      if (unused) this.coverage.unused.push({ path, ...unused });
    } catch (error) {
      throw error instanceof Malformed ? new Unreadable(path, error.message) : error;
    }
  }

  async #use(path: string): Promise<Reason | undefined> {
    const file = openReport(this.change.root, path);
    const [opening = ''] = file.chunks;
    const format = formatOf(opening);
    if (!format && opening.trim()) return this.#unknown(path);
    const doubt = await this.#doubt(path, file);
    if (doubt) return doubt;
    const sections = format ? sectionsOf((await format.load()).read, file.chunks, this.#hasWantedName) : [];
    if (!format || sections.length === 0) return { kind: 'empty', why: 'it is empty' };
    if (!(await this.#collect(path, sections))) {
      return { kind: 'foreign', why: `it is of other code: none of its files, such as ${sections[0]?.name}, is here` };
    }
    this.coverage.reports.push({ path, format: format.name });
    return undefined;
  }

  #unknown(path: string): Reason | undefined {
    // The project's own data may happen to have such a name.
    if (!this.areGiven && this.change.head.has(path) && !this.change.file(path)?.untracked) return undefined;
    return { kind: 'unknown', why: `it is in none of these formats: ${FORMATS.map(({ name }) => name).join(', ')}` };
  }

  async #doubt(path: string, file: ReportFile): Promise<Reason | undefined> {
    if (await isCommittedByChange(this.change, [path, file.real])) {
      return { kind: 'committed', why: 'it is committed by this change, so nothing shows that a test run wrote it' };
    }
    const isOld = !this.areGiven && (await isLeftFromBase(this.change, file));
    return isOld ? { kind: 'old', why: 'it was committed before this change' } : undefined;
  }

  /** False when no section is about any file of the repository. */
  async #collect(report: string, sections: Section[]): Promise<boolean> {
    const homes = homesOf(report, this.change.scope);
    const places = new Places(this.change, homes, sections, this.#namesakes);
    let isOurs = false;
    for (const section of sections) {
      // One file of the repository is enough to show that the report is ours.
      if (!section.coverage && (isOurs || !this.#byName.has(fileNameOf(section.name)))) continue;
      const files = await this.#filesOf(section, homes, places);
      isOurs ||= files.length > 0;
      this.#credit(section, files);
    }
    return isOurs;
  }

  #credit({ name, coverage }: Section, files: string[]): void {
    const file = files.find(this.#isWanted);
    if (file === undefined || !coverage) return;
    if (files.length > 1) throw new Malformed(`it is ambiguous: its ${name} could be ${files.sort().join(' or ')}`);
    const known = this.coverage.files.get(file);
    if (known) known.merge(coverage);
    else this.coverage.files.set(file, coverage);
  }

  async #filesOf(section: Section, homes: string[], places: Places): Promise<string[]> {
    const { head } = this.change;
    const name = normalized(section.name);
    if (section.module !== undefined) return jvmFiles(head, section, this.#namesakes(nameOf(name)), homes);
    const imported = name.endsWith('.go') ? await goFiles(head, name, this.#namesakes('go.mod'), homes) : [];
    return imported.length ? imported : places.filesOf(section, this.#isWanted);
  }

  readonly #namesakes = (name: string): string[] => this.#byName.get(name) ?? [];
  readonly #isWanted = (path: string): boolean => this.wanted.has(path);
  readonly #hasWantedName = (name: string): boolean => this.#wantedNames.has(fileNameOf(name));
}

function fileNameOf(reportedPath: string): string {
  return nameOf(normalized(reportedPath));
}
