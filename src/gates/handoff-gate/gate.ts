import type { Gate } from '../../gate.js';

export const handoffGate: Gate = {
  name: 'handoff-gate',
  summary: 'The work item that a pull request delivers went through every stage of its methodology',
  options: [
    {
      name: 'through',
      type: 'number',
      value: 'N',
      description: 'The last DAE checkpoint that a delivery needs',
      setting: 'handoff.through',
    },
  ],
  emptyDetails: { items: [] },
  load: () => import('./check.js'),
  loadRules: async () => (await import('../../process/catalogue.js')).rulesOf('handoff'),
};
