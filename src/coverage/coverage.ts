import type { Change } from '../change/change.js';
import { nameOf } from '../change/paths.js';
import { addTo } from '../collections.js';
import { compareText, Unreadable } from '../finding.js';
import { discoverReports, matchReports } from './discovery.js';
import { FileCoverage } from './file-coverage.js';
import { FORMATS, formatOf } from './formats.js';
import { goFiles, jvmFiles } from './packages.js';
import { homesOf, normalized, Places } from './places.js';
import { Malformed, type Section } from './section.js';
import { isCommittedByChange, isLeftFromBase, type ReportFile, readReport } from './trust.js';

const LARGE_REPORT = 10 * 2 ** 20;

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
  // One at a time, so that only one is in memory.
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
    const file = readReport(this.change, path);
    const format = formatOf(file.text);
    if (!format && /\S/.test(file.text)) return this.#unknown(path);
    const doubt = await this.#doubt(path, file);
    if (doubt) return doubt;
    // Otherwise V8 answers a large report by growing its young generation to 200 MB, which is no quicker.
    if (file.text.length > LARGE_REPORT) (await import('node:v8')).setFlagsFromString('--semi-space-growth-factor=1');
    const sections = format ? (await format.load()).sections(file.text) : [];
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
      const name = nameOf(normalized(section.name));
      if (isOurs ? !this.#wantedNames.has(name) : !this.#byName.has(name)) continue;
      const files = await this.#filesOf(section, homes, places);
      isOurs ||= files.length > 0;
      const file = files.find(this.#matters);
      if (file === undefined) continue;
      if (files.length > 1)
        throw new Malformed(`it is ambiguous: its ${section.name} could be ${files.sort().join(' or ')}`);
      const read = new FileCoverage();
      section.read(read);
      const known = this.coverage.files.get(file);
      if (known) known.merge(read);
      else this.coverage.files.set(file, read);
    }
    return isOurs;
  }

  async #filesOf(section: Section, homes: string[], places: Places): Promise<string[]> {
    const { head } = this.change;
    const name = normalized(section.name);
    if (section.module !== undefined) return jvmFiles(head, section, this.#namesakes(nameOf(name)), homes);
    const imported = name.endsWith('.go') ? await goFiles(head, name, this.#namesakes('go.mod'), homes) : [];
    return imported.length ? imported : places.filesOf(section, this.#matters);
  }

  readonly #namesakes = (name: string): string[] => this.#byName.get(name) ?? [];
  readonly #matters = (path: string): boolean => this.wanted.has(path);
}
