import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { transformSync } from '@swc/core';

const FOLDER = 'src/gates/differential-mutation/workers';

/** Test runners load these by path and with `require`, so they stay separate CommonJS files. */
export default function mutationWorkers({ root, write }) {
  const options = {
    jsc: { parser: { syntax: 'typescript' }, target: 'es2023' },
    module: { type: 'commonjs', ignoreDynamic: true },
  };
  for (const name of readdirSync(join(root, FOLDER))) {
    const { code } = transformSync(readFileSync(join(root, FOLDER, name), 'utf8'), options);
    write(`mutation/${name.replace(/\.ts$/, '.js')}`, code);
  }
}
