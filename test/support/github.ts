import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { jest } from '@jest/globals';
import { runAction } from '../../src/action/main.js';
import { runRecheck } from '../../src/action/recheck.js';
import { GitHub, REPOSITORY, TOKEN } from './github-api.js';
import { brief, Repo, scratch } from './repo.js';

const started = [];
afterAll(() => {
  for (const github of started) github.stop();
});

export const person = (login) => ({ login, type: 'User' });

/** A stand-in that serves `origin`, and stops when the test file ends. */
export async function hosting(origin, state = {}) {
  started.push(await GitHub.start({ origin: origin?.dir, ...state }));
  return started.at(-1);
}

/** Opens pull request 7 from `branch`, or follows a push to it. `sha` is GitHub's test merge. */
export function openPull(github, origin, branch = 'topic', more = {}) {
  const [base, tip] = origin.git('rev-parse', 'main', branch).split('\n');
  const tree = origin.git('merge-tree', '--write-tree', base, tip);
  const sha = origin.git('commit-tree', '-p', base, '-p', tip, '-m', 'Merge', tree);
  const repo = { full_name: REPOSITORY };
  const sides = { head: { ref: branch, sha: tip, repo }, base: { ref: 'main', sha: base, repo } };
  const pull = { number: 7, state: 'open', user: person('author'), ...sides, ...more };
  github.pulls = [pull];
  return { event: 'pull_request', payload: { pull_request: pull }, sha, ref: 'refs/pull/7/merge', tip };
}

/** What actions/checkout leaves with `persist-credentials: false`: by default one commit, and no branch. */
export function checkout(github, sha, depth = 1) {
  const clone = new Repo();
  clone.git('init', '-q', '--template=');
  const wanted = depth ? [`--depth=${depth}`, sha] : [sha, '+refs/heads/*:refs/remotes/origin/*'];
  clone.git('fetch', '-q', pathToFileURL(github.origin).href, ...wanted);
  clone.git('checkout', '-q', '--detach', sha);
  clone.git('remote', 'add', 'origin', `${github.url}/${REPOSITORY}`);
  return clone;
}

/** Runs `dist/<name>.js` as a runner does. The root action is `suite`. */
export function bundled(name, github, clone, job) {
  return step(github, clone, job, async (env) => {
    const child = spawn(process.execPath, [resolve(`dist/${name}.js`)], { cwd: clone.dir, env });
    const [out, err, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    return { code, log: out + err };
  });
}

/** The same from the sources, in this process, so that coverage and mutation see it. */
export function sourced(name, github, clone, job) {
  return step(github, clone, job, async (env) => {
    const before = process.env;
    const write = jest.spyOn(process.stdout, 'write').mockImplementation(() => true);
    process.env = env;
    try {
      const code = await (name === 'recheck' ? runRecheck() : runAction(name === 'suite' ? undefined : name));
      return { code, log: write.mock.calls.map(([chunk]) => chunk).join(''), env };
    } finally {
      process.env = before;
      write.mockRestore();
    }
  });
}

async function step(github, clone, { event, payload, sha, ref, inputs = {}, env = {} }, start) {
  const temp = scratch();
  const [eventFile, outputFile, summaryFile] = ['event.json', 'output', 'summary'].map((name) => join(temp, name));
  const whole =
    typeof payload === 'string' ? payload : JSON.stringify({ repository: { default_branch: 'main' }, ...payload });
  writeFileSync(eventFile, whole);
  for (const file of [outputFile, summaryFile]) writeFileSync(file, '');
  const given = Object.entries({ 'github-token': TOKEN, ...inputs });
  const result = await start({
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GITHUB_|INPUT_|ACT$)/.test(name))),
    NO_COLOR: '1',
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: eventFile,
    GITHUB_OUTPUT: outputFile,
    GITHUB_STEP_SUMMARY: summaryFile,
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_SERVER_URL: github.url,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_SHA: sha,
    GITHUB_REF: ref,
    GITHUB_RUN_ID: '100',
    GITHUB_WORKSPACE: clone.dir,
    RUNNER_TEMP: temp,
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    ...env,
  });
  const pairs = readFileSync(outputFile, 'utf8').matchAll(/^(\w+)<<\S+\r?\n(.*)/gm);
  const outputs = Object.fromEntries([...pairs].map(([, name, value]) => [name, value]));
  const report = outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8'));
  return {
    ...result,
    outputs,
    report,
    found: report?.gates.flatMap((gate) => gate.findings).map(brief),
    summary: readFileSync(summaryFile, 'utf8'),
    /** Every line that a runner would take for a command. */
    commands: result.log.split(/\r\n|\r|\n/).filter((line) => /^\s*::|##\[/.test(line)),
  };
}
