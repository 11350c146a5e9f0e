// node bench/run.js [SUITE...] [--project NAME=DIR]... [--only TEXT] [--runs N]
// A suite is a file in suites/ whose default export yields cases: { name, contenders, runs? }.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { measure } from './measure.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { project: { type: 'string', multiple: true }, only: { type: 'string' }, runs: { type: 'string' } },
});
const projects = Object.fromEntries((values.project ?? []).map((pair) => pair.split(/=(.*)/).slice(0, 2)));
const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.js$/, ''));
const wanted = (name) => name.includes(values.only ?? '');

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const suite of positionals.length ? positionals : known) {
  const scratch = mkdtempSync(join(tmpdir(), 'gatehouse-bench-'));
  try {
    const { default: cases } = await import(`./suites/${suite}.js`);
    for await (const { name, contenders, runs = 11 } of cases({ scratch, projects, wanted })) {
      if (wanted(name)) print(`${suite}: ${name}`, measure(contenders, Number(values.runs ?? runs)));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Each of our rows is set against every peer and baseline of the same run. */
function print(title, rows) {
  console.log(`\n${title}`);
  const others = rows.filter(({ ours }) => !ours);
  for (const { name, ours, milliseconds, megabytes } of rows) {
    const ratios = others.map((other) =>
      other.baseline
        ? `${(milliseconds / other.milliseconds).toFixed(2)} x ${other.name}`
        : `${(other.milliseconds / milliseconds).toFixed(2)} times as fast as ${other.name}`,
    );
    const figures = `${milliseconds.toFixed(0).padStart(8)} ms ${megabytes.toFixed(0).padStart(5)} MB`;
    console.log(`  ${name.padEnd(30)}${figures}  ${ours ? ratios.join(', ') : ''}`.trimEnd());
  }
}
