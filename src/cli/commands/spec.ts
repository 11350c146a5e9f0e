import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MAX_FILE_BYTES } from '../../change/blobs.js';
import { decode } from '../../change/snapshot.js';
import { Unreadable } from '../../finding.js';
import { irOf, irText } from '../../process/dae/ir.js';
import { readSpec } from '../../process/gherkin/spec.js';
import { BadUsage } from '../../suite/request.js';
import type { Command } from '../command.js';

export const command: Command = {
  words: 'FILE',
  options: [],
  async run({ words, terminal, request }) {
    const [word] = words;
    if (word === undefined || words.length > 1) throw new BadUsage("Name one spec, or a feature's folder.");
    const statsOf = (path: string) => statSync(resolve(request.directory, path), { throwIfNoEntry: false });
    const path = statsOf(word)?.isDirectory() ? join(word, 'spec.md') : word;
    const stats = statsOf(path);
    if (!stats?.isFile()) throw new Unreadable(path, 'there is no such file');
    if (stats.size > MAX_FILE_BYTES)
      throw new Unreadable(path, `it is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`);
    const spec = readSpec(decode(readFileSync(resolve(request.directory, path)), path), path);
    const ir = irOf(spec, path);
    // Left out, such a step would silently be missing from the generated tests.
    if (spec.strays.length > 0)
      throw new Unreadable(path, 'this step stands in no scenario or background', spec.strays[0]);
    if (ir.scenarios.length === 0) throw new Unreadable(path, 'it has no scenario');
    terminal.out(irText(ir));
    return 0;
  },
};
