import * as v from 'valibot';
import type { Snapshot } from '../../change/snapshot.js';
import type { Draft } from '../../finding.js';
import type { Spec } from '../gherkin/spec.js';
import { readJsonAs } from '../json.js';
import { parsed } from '../reading.js';
import { listed, quoted } from '../wording.js';
import { scenarioOf, stepOf } from './ir.js';
import { rules } from './rules.js';

const steps = v.array(v.object({ keyword: v.optional(v.string()), text: v.string() }));
const examples = v.optional(v.array(v.record(v.string(), v.string())), []);
const schema = v.object({
  background: v.optional(steps, []),
  scenarios: v.array(v.object({ name: v.string(), steps, examples })),
});

type Ir = v.InferOutput<typeof schema>;

/** Git mostly ignores the IR, and then there is nothing to compare. */
export async function staleIr(snapshot: Snapshot, specFile: string, spec: Spec): Promise<Draft[]> {
  const file = specFile.replace(/spec\.md$/, '.build/spec.json');
  const findings: Draft[] = [];
  const ir = await parsed(snapshot, file, readIr, findings);
  if (!ir) return findings;
  const written = partsOf(ir);
  const wanted = partsOf({ background: spec.background.map(stepOf), scenarios: spec.scenarios.map(scenarioOf) });
  const differing = [...wanted, ...written].filter(([part]) => !written.has(part) || !wanted.has(part));
  const names = [...new Set(differing.map(([, name]) => name))];
  if (!names.length) return [];
  const message = `This file and spec.md differ in ${listed(names)}.`;
  const fix = 'Generate it again from the spec, or take it out of git.';
  return [{ rule: rules.ontology.staleIr, file, message, fix, identity: 'stale', size: names.length }];
}

function readIr(text: string, path: string): Ir {
  return readJsonAs(schema, text, path, '`scenarios`, each with a `name` and `steps`');
}

/** The content of each part, and its name. */
function partsOf({ background, scenarios }: Ir): Map<string, string> {
  // The kit's own parser drops `But`.
  const texts = (list: Ir['background']): string[] =>
    list.flatMap(({ keyword, text }) => (keyword === 'But' ? [] : text));
  return new Map([
    [JSON.stringify(texts(background)), 'the background'],
    ...scenarios.map(({ name, steps, examples }): [string, string] => [
      JSON.stringify([name, texts(steps), examples.map((row) => Object.entries(row).sort())]),
      quoted(name),
    ]),
  ]);
}
