import { type Exhibit, plural } from '../../finding.js';
import type { Reports } from './reports.js';
import type { Scored } from './score.js';
import { percentOf } from './wording.js';

const TABLE_ROWS = 10;

/** A function as the JSON report lists it. */
export function detailOf({ path, fn, before, measure, crap }: Scored): Record<string, unknown> {
  return {
    file: path,
    name: fn.name,
    line: fn.nameLine,
    complexity: fn.complexity,
    baseComplexity: before?.fn.complexity,
    coverage: Math.round((measure.covered / measure.total) * 10_000) / 10_000,
    crap,
  };
}

export function summaryOf(scored: Scored[], { reports }: Reports, all: boolean): string {
  const worst = scored[0] ? `, highest CRAP ${scored[0].crap}` : '';
  const source = reports.length === 1 ? reports[0]?.path : plural(reports.length, 'report');
  return `${plural(scored.length, all ? 'function' : 'changed function')}${worst}, coverage from ${source}`;
}

export function tableOf(scored: Scored[]): Exhibit {
  return {
    kind: 'table',
    title: scored.length > TABLE_ROWS ? `The ${TABLE_ROWS} highest scores` : 'Scores',
    columns: ['Function', 'Where', 'Complexity', 'Coverage', 'CRAP'],
    rows: scored
      .slice(0, TABLE_ROWS)
      .map(({ path, fn, before, measure, crap }) => [
        fn.name,
        `${path}:${fn.nameLine}`,
        before && before.fn.complexity !== fn.complexity
          ? `${before.fn.complexity} → ${fn.complexity}`
          : `${fn.complexity}`,
        percentOf(measure.covered, measure.total),
        `${crap}`,
      ]),
  };
}
