import { join } from 'node:path';
import { action, bareNode, cli } from '../contenders.js';
import { pullRequest, write } from '../repository.js';

const CHANGED = 20;
const FUNCTIONS = 12;
const FUNCTION_LINES = 10;
const LARGE = 50 * 2 ** 20;

const count = (length, make) => Array.from({ length }, (_, index) => make(index));

const LANGUAGES = {
  ts: (name, rate) =>
    `export function ${name}(order: Order, rates: number[]): number {\n  let total = 0;\n` +
    `  for (const item of order.items) {\n    if (item.taxed && item.price > 0) {\n      total += item.price * ${rate};\n` +
    '    }\n  }\n  return total + (rates[0] ?? 0);\n}\n\n',
  java: (name, rate) =>
    `  int ${name}(Order order, int[] rates) {\n    int total = 0;\n` +
    `    for (Item item : order.items) {\n      if (item.taxed && item.price > 0) {\n        total += item.price * ${rate};\n` +
    '      }\n    }\n    return total + rates[0];\n  }\n\n',
};

const folderOf = (index) => `area${index % 50}`;
const pathOf = (extension, index) => `src/${folderOf(index)}/Part${index}.${extension}`;

/** In the head, the first function of a file is edited. */
function source(extension, index, rate) {
  const functions = count(FUNCTIONS, (each) => LANGUAGES[extension](`price${index}_${each}`, each ? 1 : rate)).join('');
  return extension === 'ts' ? functions : `package ${folderOf(index)}; class Part${index} {${functions}}\n`;
}

const starts = count(FUNCTIONS, (index) => index * FUNCTION_LINES + 1);
const measured = starts.flatMap((start) => [1, 2, 3, 4, 7].map((offset) => start + offset));
const forEach = (items, make) => items.map(make).join('');

const REPORTS = {
  lcov: {
    extension: 'ts',
    path: 'coverage/lcov.info',
    frame: ['', ''],
    section: (path) =>
      `TN:\nSF:/home/runner/work/shop/shop/${path}\n${forEach(starts, (line) => `FN:${line},price${line}\n`)}` +
      `${forEach(starts, (line) => `FNDA:3,price${line}\n`)}${forEach(measured, (line) => `DA:${line},3\n`)}` +
      `${forEach(measured, (line) => `BRDA:${line},0,0,1\nBRDA:${line},0,1,2\n`)}end_of_record\n`,
  },
  Cobertura: {
    extension: 'ts',
    path: 'coverage/cobertura-coverage.xml',
    frame: [
      '<?xml version="1.0" ?>\n<coverage line-rate="1">\n<sources><source>/ci/shop</source></sources>\n<packages><package><classes>\n',
      '</classes></package></packages>\n</coverage>\n',
    ],
    section: (path) =>
      `        <class name="Part" filename="${path}" line-rate="1" branch-rate="1">\n          <methods/>\n          <lines>\n` +
      `${forEach(measured, (line) => `            <line number="${line}" hits="3" branch="false"/>\n`)}          </lines>\n        </class>\n`,
  },
  JaCoCo: {
    extension: 'java',
    path: 'target/site/jacoco/jacoco.xml',
    // JaCoCo writes no line breaks, which would make the baseline's split free.
    frame: ['<?xml version="1.0"?>\n<report name="shop">\n', '</report>\n'],
    section: (path) =>
      `<package name="${path.split('/')[1]}">\n<sourcefile name="${path.split('/')[2]}">\n` +
      `${forEach(measured, (line) => `<line nr="${line}" mi="0" ci="4" mb="0" cb="0"/>\n`)}</sourcefile>\n</package>\n`,
  },
};

function repository(dir, extension, files) {
  const sources = (length, rate) =>
    Object.fromEntries(count(length, (index) => [pathOf(extension, index), source(extension, index, rate)]));
  return pullRequest(dir, { ...sources(files, 1), '.gitignore': 'coverage\ntarget\n' }, sources(CHANGED, 2));
}

export default function* cases({ scratch, wanted }) {
  for (const [format, { extension, path, frame, section }] of Object.entries(REPORTS)) {
    for (const isLarge of [false, true]) {
      const name = `${CHANGED} changed .${extension} files, ${isLarge ? '50 MB' : 'small'} ${format} report`;
      if (!wanted(name)) continue;
      const files = isLarge ? 2000 : 100;
      const dir = repository(join(scratch, `${format}-${files}`), extension, files);
      // As in shards that were joined, a large report has several sections for each file.
      const run = count(files, (index) => section(pathOf(extension, index))).join('');
      write(dir, { [path]: frame[0] + run.repeat(isLarge ? Math.ceil(LARGE / run.length) : 1) + frame[1] });
      const split = `require('fs').readFileSync(${JSON.stringify(join(dir, path))}, 'utf8').split('\\n')`;
      const baseline = { name: 'read and split the report', baseline: true, command: [process.execPath, '-e', split] };
      const isRight = ({ verdict, gates: [{ details }] }) =>
        verdict === 'pass' && details.functions.filter(({ coverage }) => coverage === 1).length === CHANGED;
      yield {
        name,
        contenders: [cli(dir, ['crap-diff'], isRight), action(dir, 'crap-diff'), isLarge ? baseline : bareNode],
      };
    }
  }
}
