/** An lcov section. `hits` maps a line to its count. */
export function section(name, hits, extra = '') {
  const lines = Object.entries(hits).map(([line, count]) => `DA:${line},${count}\n`);
  return `TN:\nSF:${name}\n${extra}${lines.join('')}end_of_record\n`;
}

/** A function with one `if` on each of the lines from 2 on, and then a `return`. */
export function branchy(name, complexity, result = 0) {
  const branches = Array.from({ length: complexity - 1 }, (_, index) => `  if (n === ${index}) log('${name}');\n`);
  return `export function ${name}(n) {\n${branches.join('')}  return ${result};\n}\n`;
}

/** The same count for the lines `from` to `to`. */
export function range(from, to, count) {
  return Object.fromEntries(Array.from({ length: to - from + 1 }, (_, index) => [from + index, count]));
}

export function scores({ gate }) {
  if (gate.verdict === 'error') return gate.reason;
  return gate.details.functions.map(({ name, complexity, coverage }) => `${name} ${complexity} ${coverage}`).sort();
}

/** Runs the gate with the reports on disk, uncommitted, and takes them away again. */
export async function checkWith(repo, reports, ...args) {
  repo.write(reports);
  const result = await repo.check('crap-diff', ...args);
  repo.write(Object.fromEntries(Object.keys(reports).map((path) => [path, null])));
  return result;
}
