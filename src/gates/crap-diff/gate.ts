import type { Gate } from '../../gate.js';

export const crapDiff: Gate = {
  name: 'crap-diff',
  summary: 'No changed function is both complex and untested',
  options: [],
  emptyDetails: { functions: [] },
  load: () => import('./check.js'),
  loadRules: () => import('./rules.js'),
};
