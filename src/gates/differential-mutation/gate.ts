import type { Gate } from '../../gate.js';

export const differentialMutation: Gate = {
  name: 'differential-mutation',
  summary: 'The tests notice when a changed function is broken',
  options: [],
  emptyDetails: { score: null, mutants: [] },
  load: () => import('./check.js'),
  loadRules: () => import('./rules.js'),
};
