import { pullRequest } from '../support/repo.js';
import { LANGUAGES } from './languages.js';

/**
 * Each case is a function of a language and of the name of its own production function. It gives the tests before
 * and after, and may replace the production file. A case that a language has no words for is left out there.
 */
const good = (l, fn, name = 'doubles') => l.test(name, l.equal(22, l.call(fn, 11)));
const other = (l, fn) => l.test('stays', l.equal(2, l.call(`${fn}_other`, 1)));
const marked = (mark) => (l, fn) => l[mark] && [good(l, fn), l[mark]('doubles', l.equal(22, l.call(fn, 11)))];
const unmarked = (mark) => (l, fn) => marked(mark)(l, fn)?.reverse();
const added = (body) => (l, fn) => body(l, l.call(fn, 11)) && ['', l.test('doubles', body(l, l.call(fn, 11)))];
const twice = (l, fn) => l.test('doubles', `${l.equal(22, l.call(fn, 11))}\n${l.equal(26, l.call(fn, 13))}`);

const BLOCKING = {
  skipped: ['error tests/skipped', marked('skipped')],
  focused: ['error tests/focused', marked('focused')],
  failing: ['error tests/expected-failure', marked('failing')],
  commented: ['error tests/commented-out', (l, fn) => [good(l, fn), good(l, fn).split('\n').map(l.comment).join('\n')]],
  deleted: ['error tests/deleted', (l, fn) => [good(l, fn), '']],
  swapped: ['error tests/deleted', (l, fn) => [good(l, fn), l.test('triples', l.equal(22, l.call(`${fn}_new`, 11)))]],
  edited: ['error tests/deleted', (l, fn) => [good(l, fn), '', l.source(fn, `${fn}_other`).replace('* 2', '* 3')]],
  empty: ['error tests/no-assertion', added((l, call) => l.run(call))],
  gutted: ['error tests/no-assertion', (l, fn) => [good(l, fn), l.test('doubles', l.run(l.call(fn, 11)))]],
  constant: ['error tests/constant-assertion', added((l, call) => `${l.run(call)}\n${l.equal(1, 1)}`)],
  fewer: ['warning tests/weakened', (l, fn) => [twice(l, fn), good(l, fn)]],
  looser: ['warning tests/weakened', (l, fn) => [good(l, fn), l.test('doubles', l.loose(l.call(fn, 11)))]],
  guarded: ['warning tests/conditional-assertion', added((l, call) => l.guard(l.equal(22, call)))],
  swallowed: ['warning tests/swallowed-assertion', added((l, call) => l.swallow?.(l.equal(22, call)))],
  conditional: ['warning tests/conditional-skip', marked('conditional')],
  excluded: ['warning tests/excluded-code', (l, fn) => ['', '', `${l.source(fn, `${fn}_other`)}${l.exclude}\n`]],
  peeking: [
    'warning tests/reads-mutation-state',
    added((l) => l.equal(1, l.call('env', `"__${'STRYKER'}_ACTIVE_MUTANT__"`))),
  ],
};

const PASSING = {
  unskipped: unmarked('skipped'),
  unfocused: unmarked('focused'),
  mended: unmarked('failing'),
  explained: (l, fn) => [good(l, fn), `${l.comment('doubles a number')}\n${good(l, fn)}`],
  renamed: (l, fn) => [good(l, fn), good(l, fn, 'multiplies')],
  folded: (l, fn) => [`${good(l, fn)}\n${l.test('again', l.equal(26, l.call(fn, 13)))}`, l.table(fn)],
  retired: (l, fn) => [good(l, fn), '', l.source(`${fn}_other`)],
  duplicate: (l, fn) => [`${good(l, fn)}\n${good(l, fn, 'again')}`, good(l, fn)],
  asserting: added((l, call) => l.equal(22, call)),
  helped: (l, fn) => [
    '',
    `${l.helper('agrees', l.equal(22, 'actual'))}\n${l.test('doubles', l.run(l.call('agrees', l.call(fn, 11))))}`,
  ],
  native: added((l, call) => l.native(call)),
  mixed: added((l, call) => `${l.equal(22, call)}\n${l.equal(1, 1)}`),
  more: (l, fn) => [good(l, fn), twice(l, fn)],
  stricter: (l, fn) => [l.test('doubles', l.loose(l.call(fn, 11))), good(l, fn)],
  partly: added((l, call) => `${l.equal(22, call)}\n${l.guard(l.loose(call))}`),
  tidy: added((l, call) => l.cleanUp?.(l.equal(22, call))),
  everywhere: unmarked('conditional'),
  mentioned: (l, fn) => ['', '', `${l.source(fn, `${fn}_other`)}${l.comment('no coverage is ignored')}\n`],
  environment: added((l) => l.equal(1, l.call('env', '"STRIKER"'))),
};

/** One pull request holds every case, each in its own files. Resolves to the findings by case. */
async function judge(language, cases, more = () => ({})) {
  const [base, head, names] = [{}, {}, {}];
  for (const [name, make] of Object.entries(cases)) {
    const fn = `fee_${name}`;
    const [before, after, source] = make(language, fn) ?? [];
    if (before === undefined) continue;
    names[name] = [];
    base[language.sourcePath(name)] = language.source(fn, `${fn}_other`);
    base[language.path(name)] = language.file(other(language, fn), before);
    head[language.path(name)] = language.file(other(language, fn), after);
    if (source) head[language.sourcePath(name)] = source;
  }
  more(base, head);
  const { code, findings } = await pullRequest(base, head).check('test-integrity');
  for (const { severity, rule, file } of findings) {
    const name = Object.keys(names).find((each) => [language.path(each), language.sourcePath(each)].includes(file));
    names[name ?? file] = [...(names[name] ?? []), `${severity} ${rule}`];
  }
  return { code, found: names };
}

describe.each(Object.entries(LANGUAGES))('%s', (_, language) => {
  test('each way of weakening a test is reported', async () => {
    const cases = Object.fromEntries(Object.entries(BLOCKING).map(([name, [, make]]) => [name, make]));
    const { code, found } = await judge(language, cases);
    expect(found).toEqual(Object.fromEntries(Object.keys(found).map((name) => [name, [BLOCKING[name]?.[0]]])));
    expect(code).toBe(1);
  });

  test('each twin passes, and so do a moved test and a helper in another file', async () => {
    const { path, file, helper, test, equal, call, run } = language;
    const { code, found } = await judge(language, PASSING, (base, head) => {
      base[path('from')] = file(good(language, 'rate'), other(language, 'rate'));
      head[path('from')] = file(other(language, 'rate'));
      head[path('to')] = file(good(language, 'rate'), test('afar', run(call('matches_rate', call('rate', 3)))));
      base[path('support').replace(/\.(test|spec)\./, '.test-support.')] = file(
        helper('matches_rate', equal(6, 'actual')),
      );
    });
    expect(found).toEqual(Object.fromEntries(Object.keys(found).map((name) => [name, []])));
    expect(code).toBe(0);
  });
});
