import * as v from 'valibot';
import { BadPattern, pythonPattern } from '../python-pattern.js';
import {
  count,
  flag,
  globs,
  missingFrom,
  oneOrMany,
  section,
  setting,
  text,
  whenItemRemoved,
  whenRaised,
} from '../setting.js';

const pattern = v.pipe(
  v.string(),
  v.nonEmpty('must not be empty'),
  v.maxLength(2000),
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      if (dataset.typed) pythonPattern(dataset.value);
    } catch (error) {
      if (!(error instanceof BadPattern)) throw error;
      addIssue({ message: error.message });
    }
  }),
);

const paths = setting(globs, { description: 'The files that it applies to. Empty means all.', default: [] });
const reason = setting(text, { description: 'Shown with each finding.' });
const maxLines = setting(count, { description: 'The most lines that a file may have.', looser: whenRaised });

const layer = v.object({
  name: setting(text, { description: 'What other layers call it.' }).wrapped,
  paths: setting(globs, { description: 'Its files. A file belongs to the first layer that matches.' }).wrapped,
  may_not_import: setting(oneOrMany(text), { description: 'The names of the layers that it avoids.', default: [] }),
  allow_type_imports: setting(flag, { description: 'It may still import types from them.', default: false }),
});

export type Layer = v.InferOutput<typeof layer>;

const layers = v.pipe(
  v.array(layer),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const names = dataset.value.map(({ name }) => name);
    const avoided = dataset.value.flatMap((each) => each.may_not_import);
    for (const name of missingFrom(names, avoided)) {
      addIssue({ message: `has no layer "${name}", which a may_not_import names; its layers are ${names.join(', ')}` });
    }
  }),
);

function looserLayers(before: Layer[], after: Layer[]): string[] {
  const involved = before.filter(
    (each) => each.may_not_import.length || before.some((other) => other.may_not_import.includes(each.name)),
  );
  return involved.flatMap((old) => {
    const now = after.find(({ name }) => name === old.name);
    if (!now) return `loses the layer ${old.name}`;
    const ahead = (list: Layer[], of: Layer): string[] => list.slice(0, list.indexOf(of)).flatMap((each) => each.paths);
    const captors = missingFrom(ahead(before, old), ahead(after, now)).filter((glob) => mayOverlap(glob, old.paths));
    return [
      ...missingFrom(now.may_not_import, old.may_not_import).map((name) => `lets ${old.name} import ${name}`),
      ...lostPaths(old.paths, now.paths).map((glob) => `takes ${glob} out of ${old.name}`),
      ...captors.map((glob) => `puts ${glob} in a layer that comes before ${old.name}`),
      ...(now.allow_type_imports && !old.allow_type_imports ? [`lets ${old.name} import types from any layer`] : []),
    ];
  });
}

function lostPaths(before: string[], after: string[]): string[] {
  const isExcluded = (glob: string): boolean => glob.startsWith('!');
  const dropped = missingFrom(after, before.length ? before : ['**']).filter((glob) => !isExcluded(glob));
  const excluded = missingFrom(before, after).filter(isExcluded);
  return [...(after.length ? dropped : []), ...excluded.map((glob) => glob.slice(1))];
}

/** Compares only what comes before the first wildcard, so it errs towards yes. */
function mayOverlap(glob: string, others: string[]): boolean {
  const stem = (each: string): string => each.replace(/^\.?\/|[*?[{].*/g, '');
  const overlaps = (other: string): boolean => stem(glob).startsWith(stem(other)) || stem(other).startsWith(stem(glob));
  return !glob.startsWith('!') && (others.length === 0 || others.some(overlaps));
}

/** For rules that are a pattern and its paths. */
function looserPatterns<K extends string, T extends Record<K, string> & { paths: string[] }>(key: K) {
  return (before: T[], after: T[]): string[] =>
    before.flatMap((old) => {
      const losses = after.filter((now) => now[key] === old[key]).map((now) => lostPaths(old.paths, now.paths));
      if (!losses.length) return `loses ${old[key]}`;
      return losses.some((lost) => !lost.length) ? [] : `no longer applies ${old[key]} to ${losses[0]?.join(', ')}`;
    });
}

const fileSize = v.object({
  max_lines: maxLines,
  overrides: setting(v.array(v.object({ paths, max_lines: maxLines.wrapped })), {
    description: 'Other limits for some files. The last that matches wins.',
    default: [],
  }),
});

type FileSize = v.InferOutput<typeof fileSize>;

function looserSizes(before: FileSize, after: FileSize): string[] {
  const limits = (size: FileSize): number[] => [
    size.max_lines ?? Infinity,
    ...size.overrides.map((each) => each.max_lines),
  ];
  const kept = (old: FileSize['overrides'][number]): number | undefined =>
    after.overrides.findLast((now) => !lostPaths(old.paths, now.paths).length)?.max_lines;
  const tightestOver = (wanted: string[]): number => {
    const overlapping = before.overrides.filter((old) => wanted.some((glob) => mayOverlap(glob, old.paths)));
    const same = overlapping.findLast((old) => old.paths.join() === wanted.join());
    return same?.max_lines ?? Math.min(...limits(wanted.length ? { ...before, overrides: overlapping } : before));
  };
  return [
    ...whenRaised(before.max_lines, after.max_lines).map((words) => `has a max_lines that ${words}`),
    ...missingFrom(before.overrides, after.overrides)
      .filter((now) => now.max_lines > tightestOver(now.paths))
      .map((now) => `allows ${now.max_lines} lines in ${now.paths.join(', ')}`),
    ...before.overrides
      .filter((old) => kept(old) === undefined && old.max_lines < Math.max(...limits(after)))
      .map((old) => `loses the limit of ${old.max_lines} lines in ${old.paths.join(', ')}`),
  ];
}

const duplication = v.object({
  tool: setting(v.picklist(['jscpd', 'pmd-cpd', 'flay', 'dupl']), {
    description: 'Accepted for the manifest. jscpd does the work whichever is named.',
  }),
  min_tokens: setting(count, { description: "The shortest clone in tokens. Unset: `.jscpd.json`'s, else 50." }),
  min_lines: setting(count, { description: "The shortest clone in lines. Unset: `.jscpd.json`'s, else 5." }),
  block: setting(flag, { description: 'A new clone fails the gate, in place of a warning.', default: false }),
  skip: setting(flag, { description: 'Turns the check off.', default: false }),
});

type Duplication = v.InferOutput<typeof duplication>;

function looserDuplication(before: Duplication | undefined, after: Duplication | undefined): string[] {
  if (!before?.block || before.skip) return [];
  if (!after?.block || after.skip) return ['no longer blocks'];
  return [
    ...whenRaised(before.min_tokens ?? 50, after.min_tokens ?? 50).map((words) => `has a min_tokens that ${words}`),
    ...whenRaised(before.min_lines ?? 5, after.min_lines ?? 5).map((words) => `has a min_lines that ${words}`),
  ];
}

const architecture = section('The rules of arch-fitness. With none, it still blocks new import cycles.', {
  layers: setting(layers, { description: 'Which code may import which.', default: [], looser: looserLayers }),
  stacked: setting(flag, { description: 'No layer may import one that is listed before it.', default: false }),
  count_in_cycles: setting(v.array(v.picklist(['type-only', 'deferred', 'subpackage', 'package-init'])), {
    description: 'Kinds of import that also make a cycle block.',
    default: [],
    looser: whenItemRemoved,
  }),
  forbidden_patterns: setting(
    v.array(
      v.object({
        pattern: setting(pattern, { description: 'A Python regular expression, searched in each line.' }).wrapped,
        paths,
        reason,
      }),
    ),
    { description: 'What source files must not hold.', default: [], looser: looserPatterns('pattern') },
  ),
  naming: setting(
    v.array(
      v.object({
        filename_must_match: setting(pattern, {
          description: "A Python regular expression, searched in the file's name.",
        }).wrapped,
        paths,
        reason,
      }),
    ),
    { description: 'What source files must be called.', default: [], looser: looserPatterns('filename_must_match') },
  ),
  file_size: setting(fileSize, { description: 'How long source files may be.', default: {}, looser: looserSizes }),
});

/** Spells `stacked` out, so that the gate and the check for loosening see plain layers. */
function unstacked(rules: v.InferOutput<typeof architecture>): typeof rules {
  if (!rules.stacked) return rules;
  const names = rules.layers.map(({ name }) => name);
  const layers = rules.layers.map((each, index) => ({
    ...each,
    may_not_import: [...new Set([...names.slice(0, index), ...each.may_not_import])],
  }));
  return { ...rules, layers };
}

export const architectureSettings = {
  architecture: v.optional(v.pipe(architecture.wrapped, v.transform(unstacked)), {}),
  duplication: setting(duplication, {
    description: 'Where it is set, arch-fitness reports code that a change copies.',
    looser: looserDuplication,
  }),
};
