import * as v from 'valibot';
import { isWithin } from '../../change/paths.js';
import type { Draft } from '../../finding.js';
import { isMap } from '../../policy/schema.js';
import { type Key, readJson } from '../json.js';
import { plainPath } from '../written-paths.js';
import { rules } from './rules.js';
import { type Fault, faultOf, filledList, list, listWithIds, mapOf, oneOf, revision, shape, text } from './shapes.js';

const requirement = shape({
  id: text,
  statement: text,
  source: text,
  in_scope: oneOf(true, false),
  kind: oneOf('confirmed', 'existing', 'delegated', 'unknown'),
});

const contract = v.pipe(
  shape({
    revision,
    intent: text,
    rationale: text,
    risk: oneOf('trivial', 'routine', 'standard', 'critical'),
    change_type: oneOf('technical', 'business'),
    vocabulary: v.pipe(mapOf(text), v.minSize(1, 'must not be empty')),
    architecture: filledList,
    requirements: v.pipe(listWithIds(requirement), v.nonEmpty('must not be empty')),
    invariant_ids: list,
    required_checks: list,
  }),
  v.check(
    ({ invariant_ids, requirements }) =>
      new Set([...requirements.map(({ id }) => id), ...invariant_ids]).size === requirements.length,
    'has an invariant that is none of its requirements',
  ),
);

const record = shape({
  schema_version: oneOf(2),
  change_id: text,
  contracts: v.pipe(
    v.array(contract, 'must be a list'),
    v.nonEmpty('must not be empty'),
    v.check((all) => new Set(all.map((each) => each.revision)).size === all.length, 'must not repeat a revision'),
  ),
  events: v.array(v.unknown(), 'must be a list'),
});

const paths = v.array(
  v.pipe(
    text,
    v.check(
      (path) => !/^(\/|\w:|\.\.(\/|$)|\.$)|(^|\/)(\.git|\.omp|node_modules)(\/|$)/.test(plainPath(path)),
      'must be a file or folder inside the project',
    ),
  ),
  'must be a list',
);

/** `checks` holds commands, and is never read. */
const scope = v.pipe(
  shape({
    production: v.pipe(paths, v.nonEmpty('must not be empty')),
    tests: paths,
    documentation: v.optional(paths, []),
  }),
  v.check(({ production, tests, documentation }) => {
    const pairs = [
      [production, tests],
      [production, documentation],
      [tests, documentation],
    ] as const;
    return pairs.every(([one, other]) => one.every((a) => other.every((b) => !areNested(plainPath(a), plainPath(b)))));
  }, 'has a path in two of its groups'),
);

export type Contract = v.InferOutput<typeof contract>;
type Scope = v.InferOutput<typeof scope>;
export type AgadRecord = v.InferOutput<typeof record>;

/** A file of `.agad/`: a record, with or without a `scope` key, or `{record, scope}`. */
export interface Exported {
  /** Absent when there are `findings`. */
  record?: AgadRecord;
  scope?: Scope;
  findings: Draft[];
  /** From keys inside the record. */
  lineOf(...keys: Key[]): number;
}

function areNested(a: string, b: string): boolean {
  return isWithin(a, b) || isWithin(b, a);
}

/** Nothing for JSON that is not meant as a record. Use through `derive`. */
export function readExported(source: string, file: string): Exported | undefined {
  const { value, lineOf } = readJson(source, file);
  if (!isMap(value)) return undefined;
  const outer = isMap(value.record) ? ['record'] : [];
  const raw = isMap(value.record) ? value.record : value;
  if (!['change_id', 'contracts', 'events'].some((key) => key in raw)) return undefined;

  const parsed = v.safeParse(record, raw, { abortPipeEarly: true });
  const scoped = v.safeParse(v.object({ scope: v.nullish(scope) }), value, { abortPipeEarly: true });
  const finding = ({ keys, text: said }: Fault, above: Key[]): Draft => ({
    rule: rules.ontology.record,
    file,
    line: lineOf(...above, ...keys),
    message: `In this record, ${said}.`,
    fix: 'Correct it, or export the record again. Until then none of its events counts.',
  });
  const findings = [
    ...(parsed.issues ?? []).map((issue) => finding(faultOf(issue), outer)),
    ...(scoped.issues ?? []).map((issue) => finding(faultOf(issue), [])),
  ];
  const valid =
    parsed.success && scoped.success ? { record: parsed.output, scope: scoped.output.scope ?? undefined } : {};
  return { ...valid, findings, lineOf: (...keys) => lineOf(...outer, ...keys) };
}
