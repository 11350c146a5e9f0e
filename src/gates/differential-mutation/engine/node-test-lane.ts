import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '../../../assets.js';
import { pathFrom } from '../../../change/disk-path.js';
import { type ChildOptions, type Ending, runChild } from '../../../scratch/child.js';
import { type Job, START_LIST } from '../workers/protocol.js';
import { CommandLane } from './command-lane.js';
import { type Site, Unsupported } from './lane.js';

/** Runs one test file at a time, as `node --test` would have started it. */
export class NodeTestLane extends CommandLane {
  constructor(
    site: Site,
    home: string,
    command: string,
    private readonly root: string,
    /** Node's arguments, by test file. The first lane to start fills it for all. */
    private readonly starts: Map<string, string[]>,
  ) {
    super(site, home, command);
  }

  override async start(): Promise<string[]> {
    if (!this.starts.size) await this.#list();
    return [...this.starts.keys()];
  }

  protected override execute({ file, survey, fresh }: Job, options: ChildOptions): Promise<Ending> {
    // A survey that fails is repeated `fresh`, and the watcher may have been the cause.
    const env = survey && !fresh ? preloading('contact-watcher', options.env) : options.env;
    const args = this.starts.get(file) ?? [];
    return runChild(process.execPath, args, { ...options, env: { ...env, NODE_TEST_CONTEXT: 'child' } });
  }

  protected override testsIn(): string[] {
    return ['all tests'];
  }

  async #list(): Promise<void> {
    const { cwd, env, deadline } = this.site;
    const list = join(this.home, 'starts');
    writeFileSync(list, '');
    const timeout = Math.max(0, deadline() - performance.now());
    const options = { cwd, env: { ...preloading('node-test-lister', env), [START_LIST]: list }, timeout };
    const { status } = await super.execute({ file: this.command }, options);
    const lines = readFileSync(list, 'utf8').split('\n').filter(Boolean);
    if (status !== 0 || !lines.length) throw new Unsupported('node --test starts no process for each file');
    for (const line of lines) {
      const args: string[] = JSON.parse(line);
      this.starts.set(pathFrom(this.root, args.at(-1) as string), args);
    }
  }
}

function preloading(worker: string, env: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  return {
    ...env,
    NODE_OPTIONS: `--require ${JSON.stringify(assetPath(`mutation/${worker}.js`))} ${env.NODE_OPTIONS}`,
  };
}
