import * as v from 'valibot';
import { percent, section, setting, whenLowered, whenRaised } from '../setting.js';

export const qualitySettings = {
  quality_thresholds: section('Limits for changed code.', {
    crap_max: setting(v.pipe(v.number(), v.minValue(0)), {
      description: 'The highest CRAP score that a changed function may have.',
      default: 20,
      looser: whenRaised,
    }),
    coverage_min: setting(percent, {
      description: 'The least share of changed lines that tests must run, in percent.',
      looser: whenLowered,
    }),
    mutation_score_min: setting(percent, {
      description: "The least share of the changed functions' mutants that tests must detect, in percent.",
      default: 80,
      looser: whenLowered,
    }),
  }),
};
