import type { Gate } from '../../gate.js';

export const differentialMutation: Gate = {
  name: 'differential-mutation',
  summary: 'The tests notice when a changed function is broken',
  options: [
    { name: 'update', type: 'boolean', description: 'Write the verdicts to mutation-manifest.json' },
    { name: 'no-cache', type: 'boolean', description: 'Reuse no verdict of the mutation manifest' },
    { name: 'shard', type: 'string', value: 'I/N', description: 'Run one share of the mutants, into mutation-shards/' },
    { name: 'merge-shards', type: 'boolean', description: 'Judge the mutants that mutation-shards/ holds' },
    {
      name: 'mutation-budget',
      type: 'number',
      value: 'SECONDS',
      description: 'How long mutants may run',
      setting: 'mutation.budget_seconds',
    },
    {
      name: 'mutation-workers',
      type: 'number',
      value: 'N',
      description: 'How many test processes run at once',
      setting: 'mutation.workers',
    },
    {
      name: 'mutation-report',
      type: 'list',
      value: 'FILE',
      description: "Another mutation tool's results to judge: the standard JSON, or a DAE manifest",
    },
    { name: 'mutation-json', type: 'string', value: 'FILE', description: 'Write the standard mutation report' },
    { name: 'mutation-html', type: 'string', value: 'FILE', description: 'Write the mutation report as a web page' },
  ],
  emptyDetails: { score: null, mutants: [] },
  load: () => import('./check.js'),
  loadRules: () => import('./rules.js'),
};
