import { openChange } from '../../src/change/open.js';
import { gatesNamed } from '../../src/suite/request.js';
import { runSuite } from '../../src/suite/run.js';
import { brief, repoWith } from '../support/repo.js';
import { expectWording } from './wording.js';

export const BOTH = ['handoff-gate', 'ontology-check'];

/** Paths without the parts that every case shares: "error dae/slug feature.md:2", "... handoffs/verify:3". */
export function short(finding) {
  return brief(finding)
    .replace(/features\/[^/]+\//, '')
    .replace(/handoffs\/2030-01-01T\d{4}-(\w+)\.md/, '$1')
    .replace(/handoffs\/2030-01-0(\d)T\d{4}-(\w+)\.md/, '$2$1');
}

/** One repository for many pull requests. Each call starts a branch afresh from `main` and makes the commits. */
export function brancher(base) {
  let repo;
  return (branch, ...commits) => {
    repo ??= repoWith(base);
    repo.git('checkout', '-q', '-f', '-B', branch, 'main');
    repo.git('clean', '-fdq');
    for (const files of commits) repo.commit(files);
    return repo;
  };
}

export async function found(repo, ...args) {
  const { findings, report } = await repo.check(...args);
  expect(report.gates.map(({ reason, verdict }) => (verdict === 'error' ? reason : undefined)).join('')).toBe('');
  expectWording(findings);
  return findings.map(short);
}

/** The suite as an action runs it, with what GitHub knows given as data. */
export async function onPlatform(repo, platform, gate = 'handoff-gate') {
  const request = { directory: repo.dir, gates: gatesNamed([gate]), options: {}, progress() {} };
  const { gates } = await runSuite({ ...request, platform: { head: repo.head, ...platform } });
  expectWording(gates[0].findings);
  return { ...gates[0], found: gates.flatMap(({ findings }) => findings).map(short) };
}

export async function withChangeOf(repo, use, request = {}) {
  const change = await openChange({ directory: repo.dir, ...request });
  try {
    return await use(change);
  } finally {
    change.close();
  }
}

/**
 * Many cases in one audit: each is a feature of its own. A case is [title, (id) => files, findings, check?], and
 * `check` gets its whole findings and its row of `details.items`.
 */
export function audit(gate, base, cases) {
  const idOf = (index) => `${String(index + 1).padStart(3, '0')}-case-${index + 1}x`;
  let result;
  beforeAll(async () => {
    const files = Object.assign({}, base, ...cases.map(([, build], index) => build(idOf(index))));
    const present = Object.entries(files).filter(([, content]) => content !== null);
    result = await repoWith(Object.fromEntries(present)).check(gate, '--all');
  });
  test.each(cases.map(([title, , expected, check], index) => [title, idOf(index), expected, check]))(
    '%s',
    (_, id, expected, check) => {
      const own = result.findings.filter(({ file }) => file.includes(id));
      expect(own.map(short)).toEqual(expected);
      expectWording(own);
      const details = result.gate.details.items.find((item) => item.id === id);
      check?.(own, details);
    },
  );
  test('and nothing else is found', () => {
    expect(result.gate.reason).toBeUndefined();
    expect(result.findings.filter(({ file }) => !/\d-case-\d+x/.test(file))).toEqual([]);
  });
}

/** For `audit`: the first finding's message holds the text. */
export const says = (text) => (findings) => expect(findings[0].message).toContain(text);
