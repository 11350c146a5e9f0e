import type { Change } from '../../change/change.js';
import { languageOf } from '../../code/languages.js';
import { type Role, roleOf } from '../../code/roles.js';
import { mayHoldTests } from '../../code/testing/discover.js';
import { orUnreadable, textOrEmpty } from '../../code/unreadable.js';
import { type Draft, type Rule, Unreadable } from '../../finding.js';
import type { Policy } from '../../policy/schema.js';
import type { Judged } from './judged.js';
import { excerpt } from './judged.js';
import { rules } from './rules.js';

const COMMENTS = [
  '(istanbul|[cv]8) ignore(?! (stop|end))',
  'node:coverage (disable|ignore)',
  'Stryker disable',
  'pragma:? ?no ?(cover|branch|mutate)',
  ':nocov:',
  'simplecov:disable',
  'mutant:disable',
  '@codeCoverageIgnore(?!End)',
  '@infection-ignore-all',
  '(LCOV|GRCOV)_EXCL_(LINE|START)',
  'coverage[-:]ignore',
];
const ATTRIBUTES = [
  '@(Generated|DoNotMutate|CoverageIgnore)\\b',
  '\\[[\\w.]*ExcludeFromCodeCoverage',
  '#\\[CodeCoverageIgnore',
  '#!?\\[.{0,80}(mutants::skip|coverage\\(off\\)|tarpaulin_include|no_coverage)',
];

interface Marker {
  pattern: RegExp;
  rule: Rule;
  does: string;
  fix: string;
}

const MARKERS: Partial<Record<Role, Marker>> = {
  production: {
    pattern: new RegExp(
      `(//|#|/\\*\\*?|^ {0,40}\\*) {0,4}(${COMMENTS.join('|')})|^[ \\t]*(${ATTRIBUTES.join('|')})`,
      'im',
    ),
    rule: rules.excludedCode,
    does: 'excludes code from coverage or mutation',
    fix: 'Test that code, and take the exclusion away.',
  },
  test: {
    pattern: /__stryker\w*__|STRYKER_MUTATOR_WORKER|\bstry(MutAct|NS|Cov)_|\bMUTANT_UNDER_TEST\b|\bActiveMutation\b/i,
    rule: rules.readsMutationState,
    does: "reads the mutation tool's own state",
    fix: 'Take it out, and assert on what the code does.',
  },
};

/** Lines that take code out of a measurement, or that let a test see it. */
export async function judgeExclusions(change: Change, policy: Policy, path: string): Promise<Judged[]> {
  const role = await roleOf(change, policy, path);
  const marker = MARKERS[role];
  if (!marker) return [];
  const text = await orUnreadable(change.head.read(path));
  // A file that may hold tests is reported with those.
  if (text instanceof Unreadable) return languageOf(path) && !mayHoldTests(path) ? [unsearched(text)] : [];
  const found = linesWith(text, path, marker);
  if (found.length === 0) return [];
  const old = linesWith(await textOrEmpty(change.base, change.basePath(path)), path, marker);
  const { added } = await change.lines(path);
  // An edit of a line that had a marker adds none.
  let spare = found.length - old.length;
  return found
    .map((draft) => ({ ...draft, isOld: !(added.has(draft.line as number) && spare-- > 0) }))
    .filter(({ isOld }) => change.all || !isOld);
}

function unsearched({ file, problem }: Unreadable): Draft {
  const message = `It was not searched for exclusions, nor for the code that deleted tests ran, since ${problem}.`;
  const fix = 'Correct the file, or split it. If it is generated, list it under generated.paths.';
  return { rule: rules.unreadable, file, message, fix, unverifiable: true };
}

function linesWith(text: string, path: string, { pattern, rule, does, fix }: Marker): Draft[] {
  if (!pattern.test(text)) return [];
  return text.split('\n').flatMap((line, index) => {
    const at = line.search(pattern);
    return at < 0 ? [] : { rule, file: path, line: index + 1, message: `\`${excerpt(line.slice(at))}\` ${does}.`, fix };
  });
}
