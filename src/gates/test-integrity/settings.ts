import { blank } from '../../code/text.js';

/** The files that hold such settings and, in one that serves other tools too, the parts that are ours. A part that ends with `{` runs to the matching `}`. */
const FILES: [RegExp, RegExp?][] = [
  [
    /(^|\/)((jest|vitest|playwright|cypress|karma|stryker|ava|nyc)\.([\w-]+\.)*(config|conf|workspace)\.[\w.]+|\.(mocha|nyc|c8)rc[\w.]*|stryker-config\.json)$/,
  ],
  [
    /(^|\/)(pytest\.(ini|toml)|\.coveragerc|\.rspec|\.simplecov|(spec|test)_helper\.rb|phpunit[\w.]*\.xml(\.dist)?|infection\.json[\w.]*)$/,
  ],
  [/(^|\/)(\.?codecov\.ya?ml|\.?(tarpaulin|nextest|mutants)\.toml|\.testcoverage\.ya?ml|[\w.-]*\.runsettings)$/],
  [/(^|\/)conftest\.py$/, /^collect_ignore[^\]]*/gm],
  [/(^|\/)vite\.config\.\w+$/, /\btest["']?\s*:\s*\{/g],
  [/(^|\/)package\.json$/, /"(jest|nyc|c8|mocha|ava)"\s*:\s*\{|"(test|coverage)[^"\n]*"\s*:\s*"(\\.|[^"\\\n])*"/g],
  [
    /(^|\/)(pyproject\.toml|setup\.cfg|tox\.ini)$/,
    /^[ \t]*\[(tool[.:])?(pytest|coverage|mutmut|testenv).*(\n(?![ \t]*\[[\w[]).*)*/gm,
  ],
  [
    /(^|\/)pom\.xml$/,
    /<artifactId>[\w-]*(surefire|failsafe|jacoco|pitest)[\s\S]*?(<\/plugin>|$)|<(skipTests|maven\.test\.[\w.]+)>.*/g,
  ],
  [/\.gradle(\.kts)?$/, /^(?=\S)(?=.*([tT]est|jacoco|kover|pitest)).*\{(?=[ \t]*$)/gm],
  [
    /(^|\/)(Makefile|justfile)$|^\.github\/workflows\/.*\.ya?ml$/,
    /^(?=.*(test|jest|rspec|phpunit|mvn|gradle|cov)).*/gm,
  ],
];

const EXCLUDES =
  /(?<!--(?=ignore|exclude))\b(\w*IgnorePatterns|test(Ignore|Exclude)|exclude\w*|Exclude\w*|omit|ignore|norecursedirs|collect_ignore\w*|excluded\w+|grepInvert)\b["']?[ \t]*[:=>({]|\b(add_filter|filter_run_excluding|exclude)(?= ["':])/g;
const INCLUDES =
  /\b(testMatch|testRegex|roots|collectCoverageFrom|includes?|testpaths|python_files|source|mutate|specPattern|spec|testsuite)\b["']?[ \t]*[:=>]/g;
const FLAGS =
  /(?<![\w-])(--(?:ignore(?:-glob)?|deselect|exclude(?:-pattern|-group)?|testPathIgnorePatterns|skip)(?:=|[ \t]+)(?!-)[^\s,]+|-skip(?:=|[ \t]+)\S+|--passWithNoTests|--no-cov\b|-DskipTests|-Dmaven\.test\.skip|-x test\b|-[km] ["']not [^"'\n]*|--tag ~\S+|(?:passWithNoTests|skipTests|ignoreFailures|testFailureIgnore|maven\.test\.skip)\W{1,4}true|\|\| *true)/g;
const THRESHOLDS =
  /\b(lines|branches|functions|statements|fail[_-]under(?:-lines)?|minimum(?:_coverage)?|minBound|target|break|threshold-break|mutationThreshold|coverageThreshold|minMsi|Threshold)\b["']?[ \t:=>("']{1,6}(\d+(?:\.\d+)?)/g;

const QUOTED = /"[^"\n]+"|'[^'\n]+'/g;
const BARE = /[^\s,[\](){}-][^\s,[\](){}]*/g;
const MAX_KEYS = 1000;
const MAX_VALUE_LENGTH = 20_000;

export interface Settings {
  /** Each with the offset where it is written. */
  excluded: Map<string, number>;
  included: Map<string, number>;
  /** By name and count, such as `lines 2`: a file may set one for each folder. */
  thresholds: Map<string, { value: number; offset: number }>;
}

export function holdsSettings(path: string): boolean {
  return FILES.some(([name]) => name.test(path));
}

/** The text with all but the parts blanked. */
function keepParts(whole: string, parts: RegExp): string {
  let text = '';
  for (const { 0: part, index } of whole.matchAll(parts)) {
    if (index < text.length) continue;
    const end = part.endsWith('{') ? endOfBlock(whole, index + part.length) : index + part.length;
    text += blank(whole.slice(text.length, index)) + whole.slice(index, end);
  }
  return text;
}

function endOfBlock(text: string, inside: number): number {
  let at = inside;
  for (let depth = 1; depth > 0 && at < text.length; at++) {
    if (text[at] === '{') depth++;
    else if (text[at] === '}') depth--;
  }
  return at;
}

/** Settings are read as text, since most are programs and none may be run. */
export function readSettings(whole: string, path: string): Settings {
  const parts = FILES.find(([name]) => name.test(path))?.[1];
  const text = (parts ? keepParts(whole, parts) : whole).replace(/(^|[ \t])(\/\/|#) .*/gm, blank);
  const settings: Settings = { excluded: new Map(), included: new Map(), thresholds: new Map() };
  for (const { 0: flag, index } of text.matchAll(FLAGS))
    settings.excluded.set(flag.replace(/["'][}\]]*$/, '').replace(/\s+/g, ' '), index);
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
