import type { FileCoverage } from './file-coverage.js';

/** What a report holds on one file. It is read only if that file is wanted. */
export interface Section {
  /** As the producer wrote it. */
  name: string;
  /** Folders, one of which `name` is relative to. */
  roots?: string[];
  /** `name` is a JVM package and a file name. This is the module that an aggregate report lists it under, or empty. */
  module?: string;
  read: (into: FileCoverage) => void;
}

/** The message says what is wrong with the report, starting with "it". */
export class Malformed extends Error {}

export const CUT_OFF = 'it is cut off';

/** NaN is no count, and the counters of some producers overflow to below zero. */
export function hasRun(count: unknown): boolean {
  const number = Number(count);
  if (count === '' || Number.isNaN(number)) throw new Malformed('it holds a count that is no number');
  return number !== 0;
}
