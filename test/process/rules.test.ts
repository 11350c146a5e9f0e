import { readFileSync } from 'node:fs';
import { rulesOf } from '../../src/process/catalogue.js';

const reference = readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8').replaceAll('\r\n', '\n');

test.each([
  ['handoff', 'handoff-gate'],
  ['ontology', 'ontology-check'],
])('the reference holds the %s rules, word for word', async (gate, title) => {
  const section = reference.split(/^## /m).find((each) => each.startsWith(title));
  const documented = section.split(/^### /m).slice(1);
  const rules = Object.values((await rulesOf(gate)).rules);
  expect(documented.map((each) => each.trim())).toEqual(
    rules.map(({ id, summary, severity, evidence, help }) => {
      const facts = evidence ? `${severity}; evidence: ${evidence}` : severity;
      return `${id}\n\n**${summary}** (${facts})\n\n${help}`;
    }),
  );
});
