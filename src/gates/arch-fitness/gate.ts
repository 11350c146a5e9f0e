import type { Gate } from '../../gate.js';

export const archFitness: Gate = {
  name: 'arch-fitness',
  summary: 'Imports keep to the layers and close no new cycle',
  options: [],
  emptyDetails: { files: 0, edges: 0, unresolved: 0 },
  load: () => import('./check.js'),
  loadRules: () => import('./rules.js'),
};
