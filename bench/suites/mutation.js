// Each project is a checkout with its packages installed: --project ms=DIR, and so on.
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parse } from '@babel/parser';
import { action, cli, install } from '../contenders.js';
import { measure } from '../measure.js';
import { commit, git } from '../repository.js';

const GATE = 'differential-mutation';
const WORKERS = availableParallelism();

/** `edit` changes one line of one function in the first file, and keeps the tests passing. */
const CASES = [
  { project: 'ms', runner: 'jest', files: ['src/index.ts'], edit: ['msAbs >= n * 1.5', 'msAbs >= 1.5 * n'] },
  { project: 'dedent', runner: 'jest', files: ['src/dedent.ts'], edit: ['(mindent, indent)', '(indent, mindent)'] },
  { project: 'scule', runner: 'vitest', files: ['src/index.ts'], edit: ['let buff = "";', 'let buff = ``;'] },
  {
    project: 'ufo',
    runner: 'vitest',
    files: ['src/query.ts', 'src/parse.ts', 'src/encoding.ts'],
    // It takes only vitest 4.1 and later.
    withFallow: true,
    edit: ['if (!value) {', 'if (value === null || value === undefined || value === "") {'],
  },
  // A large project, of which one file is mutated.
  {
    project: 'hono',
    runner: 'vitest',
    files: ['src/utils/accept.ts'],
    edit: ['lastAccept.q < accept.q', 'accept.q > lastAccept.q'],
  },
  { project: 'bytes', runner: 'mocha', files: ['index.js'], edit: ['mag >= map.pb', 'map.pb <= mag'] },
  { project: 'negotiator', runner: 'mocha', files: ['lib/mediaType.js'], edit: ['spec.q > 0', '0 < spec.q'] },
  { project: 'content-type', runner: 'command', test: 'node --test', files: ['index.js'] },
  { project: 'ufo', name: 'ufo, runaway mutants', runner: 'vitest', files: ['src/punycode.ts'] },
];

export default function* cases({ scratch, projects, wanted }) {
  const chosen = CASES.filter(({ project }) => projects[project]);
  if (!chosen.length) return;
  const stryker = ['core@10.3.0', 'jest-runner@10.1.1', 'mocha-runner@10.1.1', 'vitest-runner@10.3.0'].map(
    (each) => `@stryker-mutator/${each}`,
  );
  const peers = install(scratch, ...stryker, 'vitest@4.1.12', 'mocha@11.7.5', 'fallow@3.54.0');
  for (const [index, each] of chosen.entries()) {
    const name = each.name ?? each.project;
    const titles = [`${name}, cold`, `${name}, comment only`, `${name}, one function`];
    if (!titles.some(wanted)) continue;
    const dir = join(scratch, String(index));
    cpSync(projects[each.project], dir, { recursive: true, verbatimSymlinks: true });
    const bench = new Bench(dir, peers, each);
    yield { name: titles[0], runs: 1, contenders: bench.cold() };
    if (!each.edit || !titles.slice(1).some(wanted)) continue;
    bench.warmUp();
    yield { name: titles[1], runs: 3, contenders: bench.pullRequest((text) => `${text}// A remark.\n`) };
    yield { name: titles[2], runs: 1, contenders: bench.pullRequest((text) => text.replace(...each.edit)) };
  }
}

class Bench {
  constructor(dir, peers, { runner, test = runner, files, withFallow }) {
    Object.assign(this, {
      dir,
      peers,
      runner,
      test,
      files,
      withFallow,
      state: `${dir}-incremental.json`,
      report: `${dir}-report.json`,
    });
    git(dir, 'checkout', '-q', '-B', 'main');
    const policy = { mutation: { exclude: { paths: ['**', ...files.map((file) => `!${file}`)] } } };
    // Stryker runs the tests in one way only, whatever else the test script does.
    const manifest = { ...JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8')), scripts: { test } };
    commit(dir, { '.github/gatehouse.yml': JSON.stringify(policy), 'package.json': JSON.stringify(manifest) });
    appendFileSync(join(dir, '.git/info/exclude'), '.stryker-tmp\n.fallow\n');
  }

  cold() {
    let ours;
    let verdict;
    const own = cli(this.dir, [GATE, '--all', '--no-cache'], ({ gates: [gate] }) => {
      ours = gate.details.mutants;
      verdict = gate.verdict;
      return gate.verdict !== 'error';
    });
    const stock = this.stryker('stryker run', () => rmSync(this.state, { force: true }));
    stock.verify = ({ status }) => {
      cpSync(this.state, `${this.state}.base`);
      return status === 0 && agree(ours, JSON.parse(readFileSync(this.report, 'utf8')));
    };
    return [
      own,
      stock,
      this.asAction(() => verdict, { all: 'true', 'no-cache': 'true' }),
      ...(this.withFallow ? [this.fallow()] : []),
    ];
  }

  /** Gives `main` a manifest, and Stryker its incremental file if the cold case has not. */
  warmUp() {
    measure([cli(this.dir, [GATE, '--all', '--update'], ({ verdict }) => verdict !== 'error')], 1);
    commit(this.dir, {});
    if (!existsSync(`${this.state}.base`)) measure(this.cold().slice(0, 2), 1);
  }

  pullRequest(edit) {
    const { dir, files } = this;
    git(dir, 'checkout', '-q', '-B', 'topic', 'main');
    commit(dir, { [files[0]]: edit(readFileSync(join(dir, files[0]), 'utf8')) });
    let verdict;
    const own = cli(dir, [GATE, '--base', 'main'], (report) => {
      verdict = report.verdict;
      return verdict !== 'error';
    });
    const asAction = this.asAction(() => verdict);
    return [own, asAction, this.stryker('stryker run --incremental', () => cpSync(`${this.state}.base`, this.state))];
  }

  /** It must end as the CLI did. */
  asAction(verdict, inputs) {
    return { ...action(this.dir, GATE, { inputs }), verify: ({ status }) => status === (verdict() === 'fail' ? 1 : 0) };
  }

  stryker(name, before) {
    const { dir, peers, runner, files } = this;
    const config = {
      testRunner: runner,
      plugins: runner === 'command' ? [] : [join(peers, `@stryker-mutator/${runner}-runner/dist/src/index.js`)],
      commandRunner: { command: this.test },
      mutate: files.flatMap((file) => functionRanges(dir, file)),
      concurrency: WORKERS,
      reporters: ['json'],
      jsonReporter: { fileName: this.report },
      incremental: true,
      incrementalFile: this.state,
    };
    writeFileSync(`${dir}.json`, JSON.stringify(config));
    const command = [process.execPath, join(peers, '@stryker-mutator/core/bin/stryker.js'), 'run', `${dir}.json`];
    return { name, command, cwd: dir, before };
  }

  /** Its operators are its own, so set its time against the count that it prints. */
  fallow() {
    const flags = ['--no-cache', '--concurrency', String(WORKERS), '--format', 'json'];
    return {
      name: 'fallow mutation',
      command: [join(this.peers, '.bin/fallow'), 'mutation', ...this.files, ...flags],
      cwd: this.dir,
      verify: ({ stdout }) => {
        const ran = JSON.parse(stdout).mutants.filter(({ status }) => /killed|survived|timeout/.test(status));
        console.log(`  fallow ran ${ran.length} mutants`);
        return ran.length > 0;
      },
    };
  }
}

/** Gatehouse mutates functions, so Stryker is spared the code outside them, whose mutants cost it most. */
function functionRanges(dir, file) {
  const ranges = [];
  const visit = (node) => {
    if (!/^(Function(Declaration|Expression)|ArrowFunctionExpression|(Class|Object)Method)$/.test(node.type)) {
      for (const child of Object.values(node).flat()) if (child?.type) visit(child);
    } else
      ranges.push(
        `${file}:${node.loc.start.line}:${node.loc.start.column}-${node.loc.end.line}:${node.loc.end.column}`,
      );
  };
  visit(parse(readFileSync(join(dir, file), 'utf8'), { sourceType: 'module', plugins: ['typescript'] }).program);
  return ranges;
}

/** Both must list the same mutants, and detect the same ones of those that Stryker could judge. */
function agree(ours, report) {
  const isDetected = (status) => status === 'Killed' || status === 'Timeout';
  const keyOf = (file, { line, column }, mutator, replacement) => `${file}:${line}:${column} ${mutator} ${replacement}`;
  const theirs = Object.entries(report.files).flatMap(([file, { mutants }]) =>
    mutants.map((each) => [keyOf(file, each.location.start, each.mutatorName, each.replacement), each.status]),
  );
  // Mutants that start at one place can read alike, so each of ours answers for only one of theirs.
  const left = ours.map((each) => [keyOf(each.file, each, each.mutator, each.replacement), each.status]);
  const errors = theirs.filter(([, status]) => status === 'RuntimeError');
  const differing = theirs.filter(([key, status]) => {
    const fits = ([other, own]) => other === key && (own === 'Ignored' || isDetected(own) === isDetected(status));
    const at = status === 'RuntimeError' ? -1 : left.findIndex(fits);
    if (at >= 0) left.splice(at, 1);
    return at < 0 && status !== 'RuntimeError';
  });
  const judged = theirs.length - errors.length;
  console.log(`\n  ${ours.length} mutants; ${judged - differing.length} of the ${judged} that Stryker judged agree`);
  for (const [key, status] of differing) console.log(`  Stryker says ${status}: ${key}`);
  return differing.length === 0 && ours.length === theirs.length;
}
