import type { Change } from '../../change/change.js';
import { folderOf, nameOf } from '../../change/paths.js';
import { languageOf } from '../../code/languages.js';
import { conventionalRole } from '../../code/roles.js';
import { droppedFiles } from '../../code/testing/discover.js';
import type { Test } from '../../code/testing/test.js';
import { textOrEmpty } from '../../code/unreadable.js';
import { groupBy } from '../../collections.js';
import type { Draft } from '../../finding.js';
import { namesOf, placeOf } from './judged.js';
import type { Pairing } from './pairing.js';
import { rules } from './rules.js';
import { testsOrNone } from './sides.js';

/** Runners that take every script of a test folder, unless they are told otherwise. */
const TAKES_FOLDER = /"(mocha|ava|tap)"|node [^"]{0,200}--test\b/;

/** Tests that are still written down, where their runner no longer finds them. */
export async function judgeCollection(change: Change, { before }: Pairing): Promise<Draft[]> {
  const dropped = [...before].filter(([now, old]) => !now.parent && old.isCollected && !now.isCollected);
  const places = groupBy(dropped, ([{ file, parts }]) => `${file.path}\0${parts.hiddenBy}`);
  const drafts = [...places.values()].map(async (pairs): Promise<Draft[]> => {
    const [test, old] = pairs[0] as [Test, Test];
    if (old.state === 'skipped' || (await isReached(change, test, old))) return [];
    const whom = namesOf(pairs.map(([now]) => now));
    return [
      {
        rule: rules.skipped,
        ...placeOf(test),
        subject: pairs.length > 1 ? undefined : test.name,
        message: `The runner no longer collects ${whom}, because of ${test.parts.hiddenBy ?? "the file's name"}.`,
        fix: 'Undo that, and make the tests pass.',
        severity: (await maySettingsCollect(change, test)) ? 'warning' : undefined,
      },
    ];
  });
  return (await Promise.all(drafts)).flat();
}

/** Tests in a file that the build no longer takes in. */
export async function judgeDroppedFiles(change: Change): Promise<Draft[]> {
  const drafts = (await droppedFiles(change)).map(async ({ path, by, statement, isDoubtful }): Promise<Draft[]> => {
    const tests = (await testsOrNone(change.head, path)).filter(({ state }) => state !== 'skipped');
    if (!tests[0]) return [];
    return [
      {
        rule: rules.skipped,
        ...placeOf(tests[0]),
        subject: tests.length > 1 ? undefined : tests[0].name,
        message: `The build no longer takes in ${namesOf(tests)}, because \`${statement}\` in ${by} is gone or switched off.`,
        fix: `Restore \`${statement}\`, and make the tests pass.`,
        severity: isDoubtful ? 'warning' : undefined,
      },
    ];
  });
  return (await Promise.all(drafts)).flat();
}

/** The change gives the runner a pattern for the new name, or the runner needs none. */
async function maySettingsCollect(change: Change, { file: { path } }: Test): Promise<boolean> {
  if (languageOf(path)?.id === 'javascript' && TAKES_FOLDER.test(await textOrEmpty(change.head, 'package.json')))
    return true;
  const ending = /[._-][^./_-]+(?=\.\w+$)/.exec(path)?.[0];
  const settings = change.everyFile.filter((file) => conventionalRole(file.path) === 'other');
  const texts = await Promise.all(settings.map((file) => textOrEmpty(change.head, file.path)));
  return texts.some((text) => text.includes(`*${ending}.`) || /\bpython_(files|classes)\b/.test(text));
}

/** Another file takes it in, as a mixin or as shared examples, or the project already keeps tests under such names. */
async function isReached(change: Change, test: Test, old: Test): Promise<boolean> {
  const { path, dialect } = test.file;
  const [group] = test.parts.scope.names;
  const names = test.parts.hiddenBy ? [] : [nameOf(path).replace(/\.\w+$/, '')];
  if (group && change.head.has(old.file.path)) names.push(group);
  const others = change.everyFile.filter((file) => file.path !== path && dialect.collects?.test(file.path));
  const texts = await Promise.all(others.map((file) => textOrEmpty(change.head, file.path)));
  const uses = (text: string, name: string): boolean => text.replaceAll(`class ${name}`, '').includes(name);
  if (texts.some((text) => names.some((name) => uses(text, name)))) return true;
  if (test.parts.hiddenBy) return false;
  const beside = change.base.paths.filter((each) => folderOf(each) === folderOf(path) && !dialect.collects?.test(each));
  const tests = await Promise.all(beside.map((each) => testsOrNone(change.base, each)));
  return tests.some((each) => each.length > 0);
}
