import * as v from 'valibot';
import type { Key } from '../json.js';

export const text = v.pipe(
  v.string('must be text'),
  v.check((value) => value.trim() !== '', 'must not be blank'),
);

export const list = v.pipe(
  v.array(text, 'must be a list'),
  v.check((values) => new Set(values).size === values.length, 'must not repeat a value'),
);

export const filledList = v.pipe(list, v.nonEmpty('must not be empty'));

export const revision = v.pipe(
  v.number('must be a number'),
  v.integer('must be a whole number'),
  v.minValue(1, 'must be above 0'),
);

export function oneOf<const T extends string | number | boolean>(...values: T[]): v.GenericSchema<unknown, T> {
  return v.custom<T>(
    (value) => values.includes(value as T),
    `must be ${values.map((each) => JSON.stringify(each)).join(' or ')}`,
  );
}

/** Other keys are allowed, and kept. */
export function shape<const T extends v.ObjectEntries>(
  entries: T,
): v.LooseObjectSchema<T, v.ErrorMessage<v.LooseObjectIssue>> {
  return v.looseObject(entries, ({ path }) => (path ? 'is missing' : 'must be an object'));
}

/** A JSON object as a `Map`, since its keys are the user's. */
export function mapOf<T>(value: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Map<string, T>> {
  return v.pipe(
    v.custom<object>((input) => typeof input === 'object' && !!input && !Array.isArray(input), 'must be an object'),
    v.transform((input) => new Map(Object.entries(input))),
    v.map(text, value),
  );
}

export function listWithIds<T extends { id: string }>(
  item: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.array(item, 'must be a list'),
    v.check((items) => new Set(items.map(({ id }) => id)).size === items.length, 'must not repeat an id'),
  );
}

export interface Fault {
  keys: Key[];
  /** Such as "`contracts[0].risk` is missing". */
  text: string;
}

export function faultOf({ path, message }: v.BaseIssue<unknown>): Fault {
  const keys = path?.map(({ key }) => key as Key) ?? [];
  const name = keys.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
  return { keys, text: `${name ? `\`${name.replace(/^\./, '')}\`` : 'it'} ${message}` };
}
