import * as v from 'valibot';
import { globs, type Looser, percent, section, setting, whenLowered, whenRaised } from '../setting.js';

const score = v.pipe(v.number(), v.minValue(0));

const override = v.object({
  paths: setting(globs, { description: 'The files that it covers.' }).wrapped,
  crap_max: setting(score, { description: 'In place of the general limit.' }),
  coverage_min: setting(percent, { description: 'In place of the general limit.' }),
});

type Override = v.InferOutput<typeof override>;
type Limits = Omit<Override, 'paths'>;

const LOOSERS = { crap_max: whenRaised, coverage_min: whenLowered };

/** An override that sets one of the limits. */
interface Row {
  where: string;
  limit: number;
}

const looserOverrides: Looser<Override[]> = (before, after, general) =>
  (['crap_max', 'coverage_min'] as const).flatMap((key) =>
    looserRows(key, rowsOf(key, before), rowsOf(key, after), (general as Limits | undefined)?.[key]),
  );

function rowsOf(key: keyof Limits, overrides: Override[]): Row[] {
  return overrides.flatMap(({ paths, [key]: limit }) =>
    limit === undefined ? [] : [{ where: paths.join(', '), limit }],
  );
}

/**
 * Rows are paired for as long as both lists name the same paths. Globs cannot be compared, so each later row is set
 * against every limit that might decide for its files on the other side.
 */
function looserRows(key: keyof Limits, before: Row[], after: Row[], general: number | undefined): string[] {
  const loosenings = (where: string, from?: number, to?: number): string[] =>
    LOOSERS[key](from, to).map((words) => `for ${where}: ${key} ${words}`);
  const limitsOf = (rows: Row[]): (number | undefined)[] => [general, ...rows.map(({ limit }) => limit)];
  const firstUnpaired = after.findIndex(({ where }, index) => where !== before[index]?.where);
  const paired = firstUnpaired < 0 ? after.length : firstUnpaired;
  const edited = after
    .slice(0, paired)
    .map(({ where, limit }, index) => loosenings(where, before[index]?.limit, limit));
  const added = after
    .slice(paired)
    .map(({ where, limit }) => limitsOf(before).flatMap((from) => loosenings(where, from, limit)));
  const removed = before
    .slice(paired)
    .map(({ where, limit }) => limitsOf(after).flatMap((to) => loosenings(where, limit, to)));
  // One sentence on a row is enough.
  return [...edited, ...added, ...removed].flatMap((sentences) => sentences.slice(0, 1));
}

export const qualitySettings = {
  quality_thresholds: section('Limits for changed code.', {
    crap_max: setting(score, {
      description: 'The highest CRAP score that a changed function may have.',
      default: 20,
      looser: whenRaised,
    }),
    coverage_min: setting(percent, {
      description: 'The least share of changed lines that tests must run, in percent.',
      looser: whenLowered,
    }),
    overrides: setting(v.array(override), {
      description: 'Other limits for some paths. The last row that covers a file and sets a limit wins.',
      default: [],
      looser: looserOverrides,
    }),
    mutation_score_min: setting(percent, {
      description: "The least share of the changed functions' mutants that tests must detect, in percent.",
      default: 80,
      looser: whenLowered,
    }),
  }),
};
