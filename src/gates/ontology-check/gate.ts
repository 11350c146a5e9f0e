import type { Gate } from '../../gate.js';

export const ontologyCheck: Gate = {
  name: 'ontology-check',
  summary: "A methodology's documents agree, and every requirement has a scenario",
  options: [],
  emptyDetails: { items: [] },
  load: () => import('./check.js'),
  loadRules: async () => (await import('../../process/catalogue.js')).rulesOf('ontology'),
};
