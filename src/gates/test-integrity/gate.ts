import type { Gate } from '../../gate.js';

export const testIntegrity: Gate = {
  name: 'test-integrity',
  summary: 'No test was skipped, deleted or written so that it cannot fail',
  options: [],
  emptyDetails: { tests: 0, added: 0, edited: 0, removed: 0 },
  load: () => import('./check.js'),
  loadRules: () => import('./rules.js'),
};
