import * as v from 'valibot';
import type { Draft, Severity } from '../../finding.js';
import { aliasesInUse, valueAt } from '../../policy/manifest.js';
import { isMap, policyNode } from '../../policy/schema.js';
import { AUTONOMY_LEVELS } from '../../policy/sections/process.js';
import { type KeyPath, spellKeys } from '../../policy/validate.js';
import type { YamlFile } from '../../policy/yaml.js';
import { KEBAB } from './file-check.js';
import { type Dae, FEATURE_ROOT_KEYS, resolvePath } from './layout.js';
import { rules } from './rules.js';

/** What a key's value must be. */
interface Expectation {
  test: (value: unknown) => boolean;
  wanted: string;
  required?: boolean;
}

const oneOf = (...legal: string[]): Expectation => ({
  test: (value) => legal.includes(String(value).toLowerCase()),
  wanted: `one of ${legal.join(', ')}`,
});
const of = (schema: v.GenericSchema, wanted: string): Expectation => ({ test: (value) => v.is(schema, value), wanted });
const required = (expectation: Expectation): Expectation => ({ ...expectation, required: true });
const text = of(v.pipe(v.string(), v.trim(), v.nonEmpty()), 'text');
const texts = of(v.array(v.string()), 'a list of text');
const map: Expectation = { test: isMap, wanted: 'a map' };
const anything: Expectation = { test: () => true, wanted: 'a value' };
const teardown = oneOf('leave-running', 'session-end', 'always');

/** Keys that no gate uses. The policy's schema has the others. */
const KEYS: Record<string, Expectation> = {
  methodology_version: required(oneOf('0.1', '0.2')),
  'roadmap.type': required(oneOf('local', 'notion', 'confluence', 'gdoc', 'github-projects', 'other', 'none')),
  'tracker.type': required(oneOf('notion', 'github-projects', 'linear', 'jira', 'local')),
  'team.default_roles': of(v.array(v.unknown()), 'a list'),
  'mutation.cadence': oneOf('per_pr', 'per_merge', 'per_release', 'on_demand'),
  'autonomy.default_level': oneOf(...AUTONOMY_LEVELS),
  'autonomy.stuck_loop_threshold': of(v.pipe(v.number(), v.integer(), v.minValue(2)), 'a whole number, at least 2'),
  'acceptance.impact_analysis': oneOf('on', 'off'),
  'acceptance.fixture_parity.check': text,
  'agentic_summary.format': oneOf('markdown'),
  'validation.feature_flags.tool': oneOf('launchdarkly', 'unleash', 'flagsmith', 'growthbook', 'other'),
  'validation.clis.available': texts,
  'validation.clis.suggested': texts,
  'infra.default_teardown': teardown,
  'infra_quirks.runtime_pins': map,
  'infra_quirks.recovery_commands': map,
  'infra_quirks.framework_constraints': texts,
  'infra_quirks.port_map_file': text,
  'infra_quirks.worktree_preview': text,
};

const PROBES: Record<string, string> = { http: 'url', tcp: 'port', process: 'pattern', command: 'command' };

type Row = [KeyPath, Expectation];

/** The keys that other values call for. */
function dependentRows(data: unknown): Row[] {
  const rows: Row[] = [];
  if (valueAt(data, ['roadmap', 'type']) === 'other') {
    const address = valueAt(data, ['roadmap', 'ref']) ? 'ref' : 'url';
    rows.push([['roadmap', 'platform'], required(text)], [['roadmap', address], required(text)]);
    rows.push([['roadmap', 'access'], required(oneOf('mcp', 'cli', 'api'))]);
  }
  const infra = valueAt(data, ['infra']);
  for (const name of Object.keys(isMap(infra) ? infra : {}).filter((key) => key !== 'default_teardown')) {
    const at = (...keys: string[]): KeyPath => ['infra', name, ...keys];
    const type = String(valueAt(data, at('health', 'type')));
    rows.push([at(), { test: () => KEBAB.test(name), wanted: 'a name of lower-case words and hyphens' }]);
    rows.push(
      [at('health', 'type'), required(oneOf(...Object.keys(PROBES)))],
      [at('start', 'command'), required(text)],
    );
    rows.push([at('teardown'), teardown]);
    if (Object.hasOwn(PROBES, type)) rows.push([at('health', PROBES[type] as string), required(anything)]);
  }
  const repos = valueAt(data, ['repos']);
  for (const index of Array.isArray(repos) ? repos.keys() : []) rows.push([['repos', index, 'name'], required(text)]);
  if (['true', 'yes'].includes(String(valueAt(data, ['verification', 'enforce_independence'])))) {
    const test = (roles: unknown): boolean => /\bverifier\b/i.test(JSON.stringify(roles));
    rows.push([
      ['team', 'default_roles'],
      required({ test, wanted: 'a list with `verifier`, since independence is enforced' }),
    ]);
  }
  return rows;
}

export function manifestFindings({ root }: Dae, file: string, { data, lineOf }: YamlFile): Draft[] {
  const finding = (severity: Severity, keys: KeyPath, problem: string, fix: string): Draft => {
    const subject = spellKeys(keys);
    const message = `\`${subject}\` ${problem}.`;
    return {
      rule: rules.ontology.manifest,
      severity,
      file,
      line: lineOf(keys),
      subject,
      identity: message,
      message,
      fix,
    };
  };
  const check = (severity: Severity, rows: Row[]): Draft[] =>
    rows.flatMap(([keys, { test, wanted, required }]) => {
      const value = valueAt(data, keys) ?? undefined;
      if (value === undefined ? !required : test(value)) return [];
      if (value === undefined) return [finding(severity, keys, 'is missing', `Add it, and set it to ${wanted}.`)];
      return [finding(severity, keys, `is not ${wanted}`, `Make it ${wanted}.`)];
    });

  const folder: Expectation = {
    test: (value) => resolvePath(root, value) !== undefined,
    wanted: 'a folder of this repository',
  };
  const used: Row[] = [
    ...FEATURE_ROOT_KEYS.map((keys): Row => [keys, folder]),
    [['mutation', 'default_per_feature'], oneOf('required', 'opt_in')],
  ];
  const unused = Object.entries(KEYS).map(([key, expectation]): Row => [key.split('.'), expectation]);
  return [
    ...check('error', used),
    ...check('warning', [...unused, ...dependentRows(data)]),
    ...unusualKeys(data).map(([keys, problem, fix]) => finding('notice', keys, problem, fix)),
  ];
}

/** Keys that read like settings of ours, and what became of each. */
function unusualKeys(data: unknown): [KeyPath, string, string][] {
  const thresholds = valueAt(data, ['quality_thresholds']);
  const standard = Object.keys(policyNode.entries?.quality_thresholds?.wrapped?.entries ?? {});
  const repos = valueAt(data, ['repos']);
  const candidates: KeyPath[] = [
    ...Object.keys(isMap(thresholds) ? thresholds : {}).flatMap((key) =>
      standard.includes(key) ? [] : [['quality_thresholds', key]],
    ),
    ['quality', 'mutation', 'threshold'],
    ['autonomy', 'level'],
    ...(Array.isArray(repos) ? repos.map((_, index) => ['repos', index, 'quality_thresholds']) : []),
  ];
  return candidates
    .filter((keys) => (valueAt(data, keys) ?? undefined) !== undefined)
    .map((keys) => {
      const alias = aliasesInUse(data).find((each) => each.keys.join() === keys.join());
      return alias
        ? [keys, `is taken as \`quality_thresholds.${alias.standard}\``, 'Nothing, or use the standard key.']
        : [keys, 'is ignored', 'Use a key of the policy reference, if a gate should heed it.'];
    });
}
