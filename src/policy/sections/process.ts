import * as v from 'valibot';
import {
  flag,
  globs,
  missingFrom,
  oneOrMany,
  section,
  setting,
  text,
  when,
  whenItemAdded,
  whenOff,
  whenOn,
  whenRaised,
} from '../setting.js';

export const AUTONOMY_LEVELS = ['low', 'medium', 'high'] as const;
export type AutonomyLevel = (typeof AUTONOMY_LEVELS)[number];

export function isAbove(level: AutonomyLevel, cap: AutonomyLevel): boolean {
  return AUTONOMY_LEVELS.indexOf(level) > AUTONOMY_LEVELS.indexOf(cap);
}

const level = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(AUTONOMY_LEVELS));

/** `7`, `"7"` or `CP7`. */
const checkpoint = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform((value) => Number(String(value).replace(/^cp ?/i, ''))),
  v.number('must be a checkpoint number'),
);

const pathCap = v.object({
  paths: setting(globs, { description: 'The files that the cap is for.' }).wrapped,
  max_level: setting(level, { description: 'The highest level of a feature that touches them.' }).wrapped,
});

export const processSettings = {
  handoff: section('What handoff-gate asks of a pull request.', {
    through: setting(v.picklist([2, 3, 4, 5, 6, 7, 8]), {
      description: 'The last DAE checkpoint that a delivery needs. Unset, it is 7, or 8 with `harden.required`.',
      // Unset may mean 8.
      looser: when((before = 8, after = 7) => after < before),
    }),
    max_unplanned_lines: setting(v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(0)), {
      description: 'The most lines of production code that a change may add outside any pipeline.',
      default: 100,
      looser: whenRaised,
    }),
  }),
  ontology: section('What ontology-check asks of documents.', {
    allowed_terms: setting(oneOrMany(text), {
      description: "Technical words that are the product's own vocabulary, and so no leak in a step.",
      default: [],
      looser: whenItemAdded,
    }),
  }),
  harden: section("DAE's checkpoint 8.", {
    required: setting(flag, {
      description: 'A delivery needs it. In the manifest, `mutation.default_per_feature: required` says the same.',
      default: false,
      looser: whenOff,
    }),
  }),
  verification: section("Who may review a DAE feature's code.", {
    enforce_independence: setting(flag, {
      description: 'Checkpoints 6 to 8 need an agent that did not write the code.',
      default: true,
      looser: whenOff,
    }),
    apply_to_checkpoints: setting(oneOrMany(checkpoint), {
      description: 'The checkpoints that this holds for.',
      default: [6, 7, 8],
      looser: (before, after) => missingFrom(after, before).map((each) => `loses ${each}`),
    }),
  }),
  autonomy: section('How freely agents may work on a DAE feature.', {
    allowed_levels: setting(v.pipe(oneOrMany(level), v.minLength(1, 'must name a level')), {
      description: "A feature's `autonomy_level` may not be above the highest of these.",
      default: [...AUTONOMY_LEVELS],
      looser: when((before, after) => after.some((each) => before.every((old) => isAbove(each, old)))),
    }),
    path_overrides: setting(v.array(pathCap), {
      description: 'Lower caps for a delivery that touches certain files.',
      default: [],
      looser: (before, after) =>
        before.flatMap(({ paths, max_level }) => {
          const kept = after.filter((cap) => !isAbove(cap.max_level, max_level)).flatMap((cap) => cap.paths);
          const excluded = missingFrom(paths, kept).filter((glob) => glob.startsWith('!'));
          const lost = missingFrom(kept, paths).filter((glob) => !glob.startsWith('!'));
          const known = before.flatMap((cap) => cap.paths);
          return [...lost, ...missingFrom(known, excluded)].map((glob) => `no longer caps ${glob} at ${max_level}`);
        }),
    }),
  }),
  git: section('How the team uses branches.', {
    manual: setting(flag, { description: 'Turns the branch check off.', default: false, looser: whenOn }),
    long_lived: setting(globs, {
      description: 'Branches that gather merged work, beside the default one. A pull request from one is a release.',
      default: ['main', 'master', 'trunk', 'develop', 'development', 'dev', 'next', 'staging', 'release', 'release-*'],
      looser: whenItemAdded,
    }),
  }),
};
