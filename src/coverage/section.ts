import { FileCoverage } from './file-coverage.js';

/** How a report names a file. */
export interface Heading {
  /** As the producer wrote it. */
  name: string;
  /** Folders, one of which `name` is relative to. */
  roots?: string[];
  /** `name` is a JVM package and a file name. This is the module that an aggregate report lists it under, or empty. */
  module?: string;
}

/** All that one report holds under one heading. */
export interface Section extends Heading {
  /** Absent where the file is not wanted. */
  coverage?: FileCoverage;
}

/** A reader calls this as it comes to a file, and fills in the result. Nothing means that it may skip the file. */
export type OpenSection = (heading: Heading) => FileCoverage | undefined;

/** `chunks` is the text of a report, cut anywhere. Throws `Malformed`. */
export type ReadFormat = (chunks: Iterable<string>, open: OpenSection) => void;

/** The message says what is wrong with the report, starting with "it". */
export class Malformed extends Error {}

export const CUT_OFF = 'it is cut off';

const MAX_FILES = 1_000_000;
const MAX_PATH_LENGTH = 4096;

/** One section for each file that a report names, however often it does. */
export function sectionsOf(read: ReadFormat, chunks: Iterable<string>, isWanted: (name: string) => boolean): Section[] {
  const sections = new Map<string, Section>();
  let mergeLast: (() => void) | undefined;
  read(chunks, ({ name, roots, module }) => {
    mergeLast?.();
    const key = `${module}\0${name}`;
    if (!sections.has(key)) {
      if (sections.size === MAX_FILES) throw new Malformed(`it names more files than the limit of ${MAX_FILES}`);
      const coverage = isWanted(checkedPath(name)) ? new FileCoverage() : undefined;
      // V8 keeps a whole chunk alive for a slice of it, so the names are copied.
      sections.set(key, { name: structuredClone(name), roots, module: module && structuredClone(module), coverage });
    }
    const whole = sections.get(key)?.coverage;
    const part = whole && new FileCoverage();
    mergeLast = part && (() => whole.merge(part));
    return part;
  });
  mergeLast?.();
  return [...sections.values()];
}

export function checkedPath(path: string): string {
  if (path.length <= MAX_PATH_LENGTH) return path;
  throw new Malformed(`it names a path that is longer than the limit of ${MAX_PATH_LENGTH} characters`);
}

/** NaN is no count, and the counters of some producers overflow to below zero. */
export function hasRun(count: unknown): boolean {
  const number = Number(count);
  if (count === '' || Number.isNaN(number)) throw new Malformed('it holds a count that is no number');
  return number !== 0;
}
