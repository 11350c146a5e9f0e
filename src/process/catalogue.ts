import type { Rule } from '../finding.js';
import { METHODOLOGIES } from './methodologies.js';
import type { ProcessGate } from './model.js';
import { rules } from './rules.js';

/** The shared rules of a gate, then each methodology's own. */
export async function rulesOf(gate: ProcessGate): Promise<{ rules: Record<string, Rule> }> {
  const own = await Promise.all(METHODOLOGIES.map((methodology) => methodology.loadRules()));
  const all = [{ rules }, ...own].flatMap((each) => Object.values<Rule>(each.rules[gate]));
  return { rules: Object.fromEntries(all.map((rule) => [rule.id, rule])) };
}
