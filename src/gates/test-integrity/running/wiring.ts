import { folderOf, nameOf, pathIn } from '../../../change/paths.js';
import { CannotCheck, plural } from '../../../finding.js';
import type { GateContext } from '../../../gate.js';
import { irOf, irText } from '../../../process/dae/ir.js';
import { baseSpec, isSpec, isUnchanged } from '../../../process/dae/ir-impact.js';
import { type CellMutant, cellMutants } from '../../../process/dae/ir-mutator.js';
import { readSpec, type Spec } from '../../../process/gherkin/spec.js';
import { type Tree, withTree } from '../../../scratch/tree.js';
import type { Judged, Run } from '../judged.js';
import { rules } from '../rules.js';
import { type Outcome, runTests, showFailure } from './runner.js';

export interface Cell {
  spec: string;
  line: number;
  column: string;
  original: string;
  mutated: string;
  noticed: boolean;
}

const MAX_CELLS = 2000;

/** Changes one Examples cell at a time in the touched specs. The acceptance tests should fail each time. */
export async function checkWiring(context: GateContext, command: string): Promise<Run<Cell> | undefined> {
  const { change } = context;
  const paths = change.subjects.filter((path) => isSpec(path) || path.endsWith('.feature'));
  const read = paths.map(async (path) => {
    const [text, spec] = await Promise.all([change.head.read(path), change.head.derive(path, readSpec)]);
    return { path, spec, mutants: cellMutants(text, spec.scenarios), base: await baseSpec(change, path) };
  });
  const specs = (await Promise.all(read)).filter(({ mutants }) => mutants.length > 0);
  const total = specs.reduce((sum, { mutants }) => sum + mutants.length, 0);
  if (total === 0) return undefined;
  if (total > MAX_CELLS)
    throw new CannotCheck(`The touched specs have ${total} Examples cells; the limit is ${MAX_CELLS}.`);
  const findings: Judged[] = [];
  const cells: Cell[] = [];
  await withTree(change.head, async (tree) => {
    for (const { path, spec, mutants, base } of specs) {
      const missed = await unnoticed(context, tree, command, path, mutants);
      // A single value may make no difference. When none does, the tests do not read the spec.
      const missesAll = missed.size === mutants.length && missed.size > 1;
      for (const mutant of mutants) {
        const { line, column, original, mutated } = mutant;
        cells.push({ spec: path, line, column, original, mutated, noticed: !missed.has(mutant) });
        if (missed.has(mutant))
          findings.push({ ...unwired(path, mutant, missesAll), isOld: isOldRow(mutant, spec, base) });
      }
    }
  });
  return {
    findings,
    results: cells,
    note: `Acceptance wiring: the tests noticed ${total - findings.length} of ${plural(total, 'changed cell')}.`,
  };
}

function unwired(file: string, mutant: CellMutant, missesAll: boolean): Judged {
  const { scenario, row, line, column, original, mutated } = mutant;
  return {
    rule: rules.unwired,
    file,
    line,
    subject: scenario.name,
    identity: JSON.stringify([scenario.name, row, column]),
    message: `In "${scenario.name}", the acceptance tests still pass when \`${column}\` is "${mutated}" and not "${original}".`,
    fix: missesAll
      ? 'They notice no change to this spec. Make them take their values from it, or from its IR.'
      : 'Use the value in the step that takes it, and check its effect. If it cannot matter, drop the column.',
    severity: missesAll ? undefined : 'warning',
  };
}

/** Whether the base has the scenario as it is, as far as this one row goes. */
function isOldRow({ scenario, row }: CellMutant, spec: Spec, base: Spec | undefined): boolean {
  const withRowAlone = (each: typeof scenario): typeof scenario => ({
    ...each,
    examples: each.examples.filter((other) => JSON.stringify(other) === JSON.stringify(row)).slice(0, 1),
  });
  return isUnchanged(withRowAlone(scenario), spec, base && { ...base, scenarios: base.scenarios.map(withRowAlone) });
}

async function unnoticed(
  context: GateContext,
  tree: Tree,
  command: string,
  path: string,
  mutants: CellMutant[],
): Promise<Set<CellMutant>> {
  const text = await context.change.head.read(path);
  const ir = pathIn(folderOf(path), `.build/${nameOf(path).replace(/\.\w+$/, '.json')}`);
  const write = (content: string): void => {
    tree.write(path, content);
    tree.write(ir, irText(irOf(readSpec(content, path), path)));
  };
  const run = (content: string): Promise<Outcome> => {
    write(content);
    return runTests(context, tree, command, { spec: [path], ir: [ir] });
  };
  context.progress(`Acceptance wiring: changing ${plural(mutants.length, 'cell')} of ${path}`);
  const outcome = await run(text);
  if (!outcome.passed) {
    showFailure(context, outcome);
    throw new CannotCheck(
      `\`${command}\` fails on ${path} as it is, so a failure would prove nothing. Make it pass first.`,
    );
  }
  const lines = text.split('\n');
  const missed = new Set<CellMutant>();
  for (const mutant of mutants) {
    if ((await run(lines.with(mutant.line - 1, mutant.text).join('\n'))).passed) missed.add(mutant);
  }
  write(text);
  return missed;
}
