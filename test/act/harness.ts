import { execFile, spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { dump } from 'js-yaml';
import { cacheFolder } from '../../src/scratch/tool.js';
import { REPOSITORY } from '../support/github-api.js';
import { scratch } from '../support/repo.js';

const UNSHARE = process.getuid?.() === 0 ? ['--net'] : ['--net', '--map-root-user'];
const runsIsolated = (...command) => spawnSync('unshare', [...UNSHARE, ...command]).status === 0;

function obstacle() {
  if (!runsIsolated('ip', 'link', 'set', 'lo', 'up')) return 'there are no network namespaces here';
  return runsIsolated('act', '--version') ? undefined : 'act is not installed';
}

/** `describe`. Without act or network namespaces it skips; in CI on Linux it fails instead. */
export function describeAct(title, body) {
  const why = obstacle();
  if (!why || (process.env.CI && process.platform === 'linux')) return describe(title, body);
  process.stderr.write(`Skipping "${title}": ${why}.\n`);
  describe.skip(`${title} (${why})`, body);
}

/** A workflow with one job, which checks out and then runs `steps`. */
export function workflowOf(steps) {
  const job = { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'actions/checkout@v7' }, ...steps] };
  return { on: 'pull_request', jobs: { gates: job } };
}

let exported;

/** Only what a user's runner needs, so that a use of node_modules or src/ fails. */
function suite() {
  if (!exported) {
    exported = scratch();
    for (const name of ['action.yml', 'actions', 'dist']) cpSync(name, join(exported, name), { recursive: true });
  }
  return exported;
}

/**
 * Runs a workflow on `repo` under act, in host mode, where only loopback is reachable. `OWNER/gatehouse@v1` is this
 * checkout's bundle. Nothing can be installed there, so fill the tool cache first, with `installTool` or a run of the CLI.
 * `workflow` is an object, or a path in `repo`. `state` seeds the stand-in API.
 * Resolves to `{ code, log, comments, requests }`.
 */
export async function act(repo, workflow, { event = 'pull_request', payload, state = {}, args = [] } = {}) {
  const home = scratch();
  const written = (name, content) => {
    writeFileSync(join(home, name), content);
    return join(home, name);
  };
  if (!repo.git('remote')) repo.git('remote', 'add', 'origin', `https://github.com/${REPOSITORY}`);
  const all = [
    event,
    ...[
      '--workflows',
      typeof workflow === 'string' ? workflow : written('workflow.yml', dump(workflow, { noRefs: true })),
    ],
    ...(payload ? ['--eventpath', written('event.json', JSON.stringify(payload))] : []),
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ...['--action-offline-mode', '--no-cache-server', '--action-cache-path', join(home, 'act')],
    ...['--local-repository', `OWNER/gatehouse@v1=${suite()}`],
    ...['--env', `GATEHOUSE_CACHE=${cacheFolder()}`, '--env', 'NO_COLOR=1'],
    ...args,
  ];
  const env = { PATH: process.env.PATH, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' };
  const command = [process.execPath, resolve('test/act/namespace.js'), JSON.stringify({ args: all, state })];
  const options = { cwd: repo.dir, env, maxBuffer: 2 ** 26 };
  return JSON.parse((await promisify(execFile)('unshare', [...UNSHARE, ...command], options)).stdout);
}
