import type { Command } from './command.js';

export const COMMANDS: Record<string, { summary: string; load: () => Promise<{ command: Command }> }> = {
  check: { summary: 'Judge the change from the base to the working tree', load: () => import('./commands/check.js') },
  init: { summary: 'Write a policy and a workflow for this repository', load: () => import('./commands/init.js') },
  status: { summary: "Show each work item's stage, gaps and next step", load: () => import('./commands/status.js') },
  spec: { summary: "Print a spec's scenarios as JSON", load: () => import('./commands/spec.js') },
  impact: { summary: 'List the scenarios that the change affects', load: () => import('./commands/impact.js') },
  explain: { summary: 'Say what a rule means and how to satisfy it', load: () => import('./commands/explain.js') },
};
