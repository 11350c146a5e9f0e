import { matcher } from '../../policy/globs.js';
import type { Policy } from '../../policy/schema.js';

export interface Limits {
  crapMax: number;
  /** In percent. */
  coverageMin: number;
}

export function limitsFinder({ quality_thresholds: general }: Policy): (path: string) => Limits {
  const overrides = general.overrides.map((row) => ({ ...row, covers: matcher(row.paths) })).reverse();
  return (path) => {
    const rows = [...overrides.filter(({ covers }) => covers(path)), general];
    return {
      crapMax: rows.find((row) => row.crap_max !== undefined)?.crap_max as number,
      coverageMin: rows.find((row) => row.coverage_min !== undefined)?.coverage_min ?? 0,
    };
  };
}
