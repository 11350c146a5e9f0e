import type { Evidence } from '../../finding.js';
import { suggest } from '../../policy/nearest.js';
import { BadUsage } from '../../suite/request.js';
import { allRules } from '../../suite/rules.js';
import { columns } from '../columns.js';
import type { Command } from '../command.js';

const EVIDENCE: Record<Evidence, string> = {
  declared: 'a file says so',
  git: 'history shows it',
  platform: 'GitHub authenticated it',
};

export const command: Command = {
  words: '[RULE]',
  options: [],
  async run({ words: [id], terminal }) {
    const rules = (await allRules()).flatMap(({ gate, rules }) => rules.map((rule) => ({ gate, ...rule })));
    if (id === undefined) {
      terminal.out(`${columns(rules.map((rule) => [rule.id, rule.summary]))}\n`);
      return 0;
    }
    const rule = rules.find((each) => each.id === id);
    if (!rule) {
      const ids = rules.map((each) => each.id);
      throw new BadUsage(`There is no rule "${id}". ${suggest(id, ids)}`);
    }
    const evidence = rule.evidence ? `\nEvidence: ${rule.evidence} (${EVIDENCE[rule.evidence]}).\n` : '';
    terminal.out(`${rule.id} (${rule.gate}, ${rule.severity})\n\n${rule.summary}\n\n${rule.help}\n${evidence}`);
    return 0;
  },
};
