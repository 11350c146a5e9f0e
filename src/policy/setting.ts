import * as v from 'valibot';
import { MAX_GLOB_LENGTH, MAX_WILDCARDS, wildcardsIn } from './globs.js';

/** Puts in words each way in which `after` lets through what `before` blocked. `around` is the map that held `before`. */
export type Looser<T> = (before: T, after: T, around?: unknown) => string[];

type Schema = v.GenericSchema;

/** One key of the policy. Its docs, its JSON Schema and the check for loosening all come from this. */
export function setting<S extends Schema, D extends v.InferInput<S>>(
  schema: S,
  about: { description: string; default: D; looser?: Looser<v.InferOutput<S>> },
): v.OptionalSchema<S, D>;
export function setting<S extends Schema>(
  schema: S,
  about: { description: string; looser?: Looser<v.InferOutput<S> | undefined> },
): v.OptionalSchema<S, undefined>;
export function setting(schema: Schema, about: { description: string; default?: unknown; looser?: unknown }): Schema {
  const described = v.pipe(schema, v.description(about.description));
  return Object.assign(v.optional(described, about.default), { looser: about.looser });
}

/** A group of settings that may be left out as a whole. */
export function section<E extends v.ObjectEntries>(
  description: string,
  entries: E,
): v.OptionalSchema<v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<E, undefined>>>, object> {
  return v.optional(v.pipe(v.object(entries), v.description(description)), {} as never) as never;
}

/** YAML 1.2 reads `yes` and `on` as text, and people still write them. */
export const flag = v.pipe(
  v.union([v.boolean(), v.picklist(['yes', 'no', 'on', 'off'])], 'must be true or false'),
  v.transform((value) => value === true || value === 'yes' || value === 'on'),
);

export const text = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));

export const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));

export const count = v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(1));

export function oneOrMany<S extends Schema>(item: S): v.GenericSchema<unknown, v.InferOutput<S>[]> {
  return v.pipe(
    v.union([v.array(item), item]),
    v.transform((value) => (Array.isArray(value) ? value : [value])),
  ) as never;
}

const glob = v.pipe(
  text,
  v.maxLength(MAX_GLOB_LENGTH, `must have at most ${MAX_GLOB_LENGTH} characters`),
  v.check(
    (each) => wildcardsIn(each) <= MAX_WILDCARDS,
    `must have at most ${MAX_WILDCARDS} of \`**\`, and as many \`*\` in a name`,
  ),
);

/** Keep these under a key named `paths` or `path`, so that those of a policy in a subfolder are anchored there. */
export const globs = oneOrMany(glob);

const shown = (value: unknown): string => (value === undefined ? 'unset' : JSON.stringify(value));

/** Looser when `isLooser` holds of two different values. */
export function when<T>(isLooser: (before: T, after: T) => boolean): Looser<T> {
  return (before, after) =>
    shown(before) !== shown(after) && isLooser(before, after) ? [`goes from ${shown(before)} to ${shown(after)}`] : [];
}

export const whenRaised = when<number | undefined>((before = Infinity, after = Infinity) => after > before);
export const whenLowered = when<number | undefined>((before = 0, after = 0) => after < before);
export const whenOn = when<boolean | undefined>((_, after) => after === true);
export const whenOff = when<boolean | undefined>((before) => before === true);
export const whenChanged = when<unknown>(() => true);

/** The items of `list` that `other` lacks. */
export function missingFrom<T>(other: readonly T[], list: readonly T[]): T[] {
  const known = new Set(other.map(shown));
  return list.filter((item) => !known.has(shown(item)));
}

export const whenItemAdded: Looser<readonly unknown[] | undefined> = (before = [], after = []) =>
  missingFrom(before, after).map((item) => `gains ${shown(item)}`);

export const whenItemRemoved: Looser<readonly unknown[] | undefined> = (before = [], after = []) =>
  missingFrom(after, before).map((item) => `loses ${shown(item)}`);
