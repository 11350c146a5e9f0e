import type { Gate } from '../../gate.js';

export const testIntegrity: Gate = {
  name: 'test-integrity',
  summary: 'No test was skipped, deleted or written so that it cannot fail',
  options: [
    {
      name: 'red-proof',
      type: 'string',
      value: 'COMMAND',
      description: 'Run new tests with and without the production change; {files} stands for the test files',
      setting: 'tests.red_proof',
    },
    {
      name: 'acceptance-wiring',
      type: 'string',
      value: 'COMMAND',
      description: 'Run acceptance tests with each Examples cell changed; {spec} and {ir} stand for the spec',
      setting: 'tests.acceptance_wiring',
    },
    { name: 'impact', type: 'boolean', description: 'List the DAE scenarios that the change affects' },
  ],
  emptyDetails: { tests: 0, added: 0, edited: 0, removed: 0 },
  load: () => import('./check.js'),
  loadRules: () => import('./rules.js'),
};
