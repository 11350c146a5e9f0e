import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assetPath } from '../../../assets.js';
import { pathFrom } from '../../../change/disk-path.js';
import { type ChildOptions, type Ending, runChild } from '../../../scratch/child.js';
import { START_LIST } from '../workers/protocol.js';
import { CommandLane } from './command-lane.js';
import { type Site, Unsupported } from './lane.js';

/** Runs one test file at a time, as `node --test` would have started it. */
export class NodeTestLane extends CommandLane {
  /** Node's arguments, by test file. */
  readonly #starts = new Map<string, string[]>();

  constructor(
    site: Site,
    home: string,
    command: string,
    private readonly root: string,
  ) {
    super(site, home, command);
  }

  override async start(): Promise<string[]> {
    if (!this.#starts.size) await this.#list();
    return [...this.#starts.keys()];
  }

  protected override execute(file: string, options: ChildOptions): Promise<Ending> {
    const env = { ...options.env, NODE_TEST_CONTEXT: 'child' };
    return runChild(process.execPath, this.#starts.get(file) ?? [], { ...options, env });
  }

  protected override testsIn(): string[] {
    return ['all tests'];
  }

  async #list(): Promise<void> {
    const { cwd, env, deadline } = this.site;
    const list = join(this.home, 'starts');
    writeFileSync(list, '');
    const NODE_OPTIONS = `--require ${JSON.stringify(assetPath('mutation/node-test-lister.js'))} ${env.NODE_OPTIONS}`;
    const timeout = Math.max(0, deadline() - performance.now());
    const { status } = await super.execute(this.command, {
      cwd,
      env: { ...env, NODE_OPTIONS, [START_LIST]: list },
      timeout,
    });
    const lines = readFileSync(list, 'utf8').split('\n').filter(Boolean);
    if (status !== 0 || !lines.length) throw new Unsupported('node --test starts no process for each file');
    for (const line of lines) {
      const args: string[] = JSON.parse(line);
      this.#starts.set(pathFrom(this.root, args.at(-1) as string), args);
    }
  }
}
