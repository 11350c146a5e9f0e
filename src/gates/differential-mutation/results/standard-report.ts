import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extensionOf } from '../../../change/paths.js';
import { languageOf } from '../../../code/languages.js';
import type { GateContext } from '../../../gate.js';
import { installTool } from '../../../scratch/tool.js';
import type { Mutant, Tested } from '../mutant.js';
import { writeOutput } from './disk.js';

const VIEWER = 'node_modules/mutation-testing-elements/dist/mutation-test-elements.js';

/** In the schema that Stryker and others share. */
export async function writeStandardReports(context: GateContext, functions: Tested[]): Promise<void> {
  const { change, options, progress } = context;
  const report = JSON.stringify(await reportOf(context, functions));
  const [json, html] = [options['mutation-json'], options['mutation-html']];
  if (json) writeOutput(change, String(json), report);
  if (html)
    writeOutput(
      change,
      String(html),
      pageOf(report, readFileSync(join(await installTool('report-viewer', progress), VIEWER), 'utf8')),
    );
}

async function reportOf({ change, policy }: GateContext, functions: Tested[]): Promise<object> {
  let count = 0;
  const mutantOf = ({ mutator, replacement, status, line, column, endLine, endColumn }: Mutant): object => ({
    id: String(count++),
    mutatorName: mutator,
    replacement,
    status,
    location: { start: { line, column }, end: { line: endLine, column: endColumn } },
  });
  const files: [string, object][] = [];
  for (const path of new Set(functions.map((each) => each.path))) {
    const mutants = functions.flatMap((each) => (each.path === path ? each.mutants : [])).map(mutantOf);
    const language = /tsx?$/.test(extensionOf(path)) ? 'typescript' : languageOf(path)?.id;
    files.push([path, { language, source: await change.head.read(path), mutants }]);
  }
  const least = Math.ceil(policy.quality_thresholds.mutation_score_min);
  return {
    schemaVersion: '2',
    thresholds: { high: least, low: least },
    framework: { name: 'Gatehouse' },
    files: Object.fromEntries(files),
  };
}

function pageOf(report: string, viewer: string): string {
  return `<!doctype html>
<meta charset="utf-8">
<title>Mutation report</title>
<script>${viewer}</script>
<mutation-test-report-app></mutation-test-report-app>
<script>document.querySelector('mutation-test-report-app').report = ${report.replace(/</g, '\\u003c')};</script>
`;
}
