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

/** Globs cannot be compared, so a row is set against whatever else might decide for its files. */
const looserOverrides: Looser<Override[]> = (before, after, general) =>
  (['crap_max', 'coverage_min'] as const).flatMap((key) => {
    const [old = [], now = []] = [before, after].map((rows) =>
      rows.flatMap((row) => (row[key] === undefined ? [] : [{ where: row.paths.join(', '), limit: row[key] }])),
    );
    const fallback = (general as Limits | undefined)?.[key];
    const words = (where: string, from?: number, to?: number): string[] =>
      LOOSERS[key](from, to).map((each) => `for ${where}: ${key} ${each}`);
    const changed = now.findIndex(({ where }, index) => where !== old[index]?.where);
    const same = changed < 0 ? now.length : changed;
    const rivals = (rows: typeof old): (number | undefined)[] => [fallback, ...rows.map(({ limit }) => limit)];
    return [
      ...now.slice(0, same).flatMap(({ where, limit }, index) => words(where, old[index]?.limit, limit)),
      ...now.slice(same).flatMap(({ where, limit }) =>
        rivals(old)
          .flatMap((from) => words(where, from, limit))
          .slice(0, 1),
      ),
      ...old.slice(same).flatMap(({ where, limit }) =>
        rivals(now)
          .flatMap((to) => words(where, limit, to))
          .slice(0, 1),
      ),
    ];
  });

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
