import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A `node24` action takes no arguments, so each has an entry of its own. */
export default function actions({ root, write }) {
  const entry = (file, name, argument = '') => write(`${file}.js`, `require('./index.js').${name}(${argument});\n`);
  for (const gate of readdirSync(join(root, 'src/gates'))) entry(gate, 'action', `'${gate}'`);
  entry('suite', 'action');
  entry('recheck', 'recheck');
}
