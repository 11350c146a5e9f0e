import { on } from 'node:events';
import { createRequire } from 'node:module';
import { join, relative, sep } from 'node:path';
import type { Job, Reply, Request, Setup } from './protocol.js';

export const setup: Setup = JSON.parse(process.argv[2] as string);

const requests = on(process, 'message');
const send = (process.send as NonNullable<typeof process.send>).bind(process);
// Tests must neither see our arguments nor talk to our parent.
process.argv.length = 2;
process.send = undefined;

/** Loads what the project has installed. */
export const fromProject = createRequire(join(process.cwd(), 'package.json'));

export function reply(message: Reply): void {
  send(message);
}

export function nameOf(file: string): string {
  return relative(setup.root, file).split(sep).join('/');
}

/** Answers questions until a job comes. Nothing comes once the parent is done. */
export async function nextJob(related: (source: string) => Promise<string[]>): Promise<Job | undefined> {
  for (;;) {
    const [request] = (await requests.next()).value as [Request];
    if ('run' in request) return request.run;
    if ('close' in request) return undefined;
    reply({ files: await related(request.related) });
  }
}

export function serve(main: () => Promise<void>): void {
  main().then(
    () => process.exit(0),
    (error: Error) => reply({ unsupported: error.message }),
  );
}
