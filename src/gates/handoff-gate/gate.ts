import type { Gate } from '../../gate.js';

export const handoffGate: Gate = {
  name: 'handoff-gate',
  summary: 'The work item that a pull request delivers went through every stage of its methodology',
  options: [],
  emptyDetails: { items: [] },
  load: () => import('./check.js'),
  loadRules: () => import('./rules.js'),
};
