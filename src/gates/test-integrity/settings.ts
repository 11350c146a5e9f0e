import type { Change } from '../../change/change.js';
import { blank } from '../../code/text.js';
import { textOrEmpty } from '../../code/unreadable.js';
import type { Draft } from '../../finding.js';
import { rules } from './rules.js';

/** The files that hold such settings and, in one that serves other tools too, the parts that are ours. */
const FILES: [RegExp, RegExp?][] = [
  [
    /(^|\/)((jest|vitest|playwright|cypress|karma|stryker|ava|nyc)\.([\w-]+\.)*(config|conf|workspace)\.[\w.]+|\.(mocha|nyc|c8)rc[\w.]*|stryker-config\.json)$/,
  ],
  [
    /(^|\/)(pytest\.(ini|toml)|\.coveragerc|\.rspec|\.simplecov|(spec|test)_helper\.rb|phpunit[\w.]*\.xml(\.dist)?|infection\.json[\w.]*)$/,
  ],
  [/(^|\/)(\.?codecov\.ya?ml|\.?(tarpaulin|nextest|mutants)\.toml|\.testcoverage\.ya?ml|[\w.-]*\.runsettings)$/],
  [/(^|\/)conftest\.py$/, /^collect_ignore[^\]]*/gm],
  [/(^|\/)vite\.config\.\w+$/, /^([ \t]+)test: \{[\s\S]*?(^\1\}|(?![\s\S]))/gm],
  [
    /(^|\/)package\.json$/,
    /^([ \t]+)"(jest|nyc|c8|mocha|ava)": \{[\s\S]*?(^\1\}|(?![\s\S]))|^[ \t]+"(test|coverage)[^"\n]*": ".*/gm,
  ],
  [/(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini)$/, /^\[(tool[.:])?(pytest|coverage|mutmut|testenv).*(\n(?!\[).*)*/gm],
  [
    /(^|\/)pom\.xml$/,
    /<artifactId>[\w-]*(surefire|failsafe|jacoco|pitest)[\s\S]*?(<\/plugin>|$)|<(skipTests|maven\.test\.[\w.]+)>.*/g,
  ],
  [/\.gradle(\.kts)?$/, /^(?=\S)(?=.*\{$).*?([tT]est|jacoco|kover|pitest).*(\n(?!\}).*)*/gm],
  [
    /(^|\/)(Makefile|justfile)$|^\.github\/workflows\/.*\.ya?ml$/,
    /^(?=.*(test|jest|rspec|phpunit|mvn|gradle|cov)).*/gm,
  ],
];

const EXCLUDES =
  /\b(\w*IgnorePatterns|test(Ignore|Exclude)|exclude\w*|Exclude\w*|omit|ignore|norecursedirs|collect_ignore\w*|excluded\w+|grepInvert)\b["']?[ \t]*[:=>({]|\b(add_filter|filter_run_excluding|exclude)(?= ["':])/g;
const INCLUDES =
  /\b(testMatch|testRegex|roots|collectCoverageFrom|includes?|testpaths|python_files|source|mutate|specPattern|spec|testsuite)\b["']?[ \t]*[:=>]/g;
const FLAGS =
  /(?<![\w-])(--(?:ignore(?:-glob)?|deselect|exclude(?:-pattern|-group)?|testPathIgnorePatterns|skip)[= ](?!-)[^\s,]+|-skip[= ]\S+|--passWithNoTests|--no-cov\b|-DskipTests|-Dmaven\.test\.skip|-x test\b|-[km] ["']not [^"'\n]*|--tag ~\S+|(?:passWithNoTests|skipTests|ignoreFailures|testFailureIgnore|maven\.test\.skip)\W{1,4}true|\|\| *true)/g;
const THRESHOLDS =
  /\b(lines|branches|functions|statements|fail[_-]under(?:-lines)?|minimum(?:_coverage)?|minBound|target|break|threshold-break|mutationThreshold|coverageThreshold|minMsi|Threshold)\b["']?[ \t:=>("']{1,6}(\d+(?:\.\d+)?)/g;

const QUOTED = /"[^"\n]+"|'[^'\n]+'/g;
const BARE = /[^\s,[\](){}-][^\s,[\](){}]*/g;
const MAX_KEYS = 1000;
const MAX_VALUE_LENGTH = 20_000;

interface Settings {
  /** Each with the offset where it is written. */
  excluded: Map<string, number>;
  included: Map<string, number>;
  thresholds: Map<string, { value: number; offset: number }>;
}

/** Settings are compared as text, since most are programs and none may be run. */
export async function judgeSettings(change: Change, path: string): Promise<Draft[]> {
  const row = FILES.find(([name]) => name.test(path));
  const basePath = change.basePath(path);
  if (!row || basePath === undefined) return [];
  const [before, after] = await Promise.all([textOrEmpty(change.base, basePath), textOrEmpty(change.head, path)]);
  const [old, now] = [read(before, row[1]), read(after, row[1])];
  const changes: [string, number][] = [];
  for (const [item, offset] of now.excluded)
    if (!old.excluded.has(item)) changes.push([`\`${item}\` is newly left out or let through`, offset]);
  const gained = [...now.included].filter(([item]) => !old.included.has(item));
  for (const item of now.included.size > 0 ? old.included.keys() : []) {
    // A pattern with more stars in its place most likely covers it.
    const isCovered = now.included.has(item) || gained.some(([other]) => stars(other) > stars(item));
    if (!isCovered) changes.push([`\`${item}\` is no longer included`, [...now.included.values()][0] as number]);
  }
  for (const [key, { value }] of old.thresholds) {
    const { value: current, offset = 0 } = now.thresholds.get(key) ?? {};
    if ((current ?? 0) < value)
      changes.push([`The threshold \`${key.split(' ')[0]}\` goes from ${value} to ${current ?? 'none'}`, offset]);
  }
  return changes.map(([what, offset]) => ({
    rule: rules.narrowedSettings,
    file: path,
    line: after.slice(0, offset).split('\n').length,
    message: `${what}.`,
    fix: 'Restore the setting, and mend the tests or the code that it hides.',
  }));
}

function stars(glob: string): number {
  return glob.split(/[*{?]/).length;
}

function read(whole: string, parts: RegExp | undefined): Settings {
  let text = parts ? '' : whole;
  for (const { 0: part, index } of parts ? whole.matchAll(parts) : [])
    text += blank(whole.slice(text.length, index)) + part;
  text = text.replace(/(^|[ \t])(\/\/|#) .*/gm, blank);
  const settings: Settings = { excluded: new Map(), included: new Map(), thresholds: new Map() };
  for (const { 0: flag, index } of text.matchAll(FLAGS)) settings.excluded.set(flag.replace(/["']+$/, ''), index);
  for (const [item, offset] of itemsAfter(text, EXCLUDES)) settings.excluded.set(item, offset);
  for (const [item, offset] of itemsAfter(text, INCLUDES))
    settings[item.startsWith('!') ? 'excluded' : 'included'].set(item, offset);
  const counts = new Map<string, number>();
  for (const { 1: name = '', 2: value, index } of text.matchAll(THRESHOLDS)) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
    settings.thresholds.set(`${name} ${counts.get(name)}`, { value: Number(value), offset: index });
  }
  return settings;
}

/** The values of each key: quoted, between tags, or bare. */
function itemsAfter(text: string, keys: RegExp): [string, number][] {
  return [...text.matchAll(keys)].slice(0, MAX_KEYS).flatMap(({ 0: key, index }) => {
    const from = index + key.length;
    const isTag = key.endsWith('>');
    const value = valueAt(text, from, isTag);
    const pattern = isTag ? /(?<=^|>)[^<>\s]+(?=<)/g : /["']/.test(value) ? QUOTED : BARE;
    return [...value.matchAll(pattern)].map((item): [string, number] => [
      item[0].replace(/^["']|["']$/g, ''),
      from + item.index,
    ]);
  });
}

/** A list in brackets, or the rest of the line with the lines that are indented below it. */
function valueAt(text: string, from: number, isTag: boolean): string {
  const rest = text.slice(from, from + MAX_VALUE_LENGTH);
  const list = isTag ? undefined : /^[ \t]*\[(?:"[^"\n]*"|'[^'\n]*'|[^\]"'])*/.exec(rest)?.[0];
  const indent = text.slice(text.lastIndexOf('\n', from - 1) + 1, from).search(/\S/);
  return list ?? new RegExp(`.*(?:\\n(?:[ \\t]{${indent + 1}}|[ \\t]*- ).*)*`).exec(rest)?.[0] ?? '';
}
