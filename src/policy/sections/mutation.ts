import * as v from 'valibot';
import {
  count,
  globs,
  oneOrMany,
  section,
  setting,
  text,
  when,
  whenChanged,
  whenItemAdded,
  whenItemRemoved,
  whenLowered,
} from '../setting.js';

const SCOPES = ['changed_functions', 'changed_files', 'changed_module', 'full'] as const;
const CADENCES = ['per_pr', 'per_merge', 'per_release', 'on_demand'] as const;

export const mutationSettings = {
  mutation: section('What differential-mutation mutates, and how.', {
    scope: setting(v.picklist(SCOPES), {
      description: 'The functions that are scored. A module is a folder.',
      default: 'changed_functions',
      looser: when((before, after) => SCOPES.indexOf(after) < SCOPES.indexOf(before)),
    }),
    cadence: setting(v.picklist(CADENCES), {
      description: 'When the gate runs without being asked for by name.',
      default: 'per_pr',
      looser: when((before, after) => CADENCES.indexOf(after) > CADENCES.indexOf(before)),
    }),
    exclude: section('Production code that is not mutated.', {
      paths: setting(globs, { description: 'The files to leave out.', default: [], looser: whenItemAdded }),
    }),
    inert: section('Files that no test depends on, beyond the usual documents.', {
      paths: setting(globs, { description: 'A change to them voids no verdict.', default: [], looser: whenItemAdded }),
    }),
    env: setting(oneOrMany(text), {
      description: 'Environment variables that steer the tests. A change to one voids every verdict.',
      default: [],
      looser: whenItemRemoved,
    }),
    command: setting(text, {
      description: 'A shell command that runs the tests, in place of the runner that `package.json` shows.',
      looser: whenChanged,
    }),
    budget_seconds: setting(count, {
      description: 'How long mutants may run, on each shard.',
      default: 600,
      looser: whenLowered,
    }),
    workers: setting(v.pipe(count, v.maxValue(256)), {
      description: 'How many test processes run at once. Unset, one for each core.',
    }),
  }),
};
