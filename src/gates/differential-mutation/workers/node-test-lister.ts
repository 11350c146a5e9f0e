// Preloaded into `node --test`. Each process that it starts for a test file writes down how it was started, and ends.
import { appendFileSync } from 'node:fs';
import { basename } from 'node:path';
import { START_LIST } from './protocol.js';

if (process.env.NODE_TEST_CONTEXT) {
  const flags = process.execArgv.filter((flag) => !flag.endsWith(basename(__filename)));
  appendFileSync(process.env[START_LIST] as string, `${JSON.stringify([...flags, process.argv[1]])}\n`);
  process.exit(0);
}
