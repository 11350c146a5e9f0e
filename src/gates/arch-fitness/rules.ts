import type { Rule } from '../../finding.js';

export const rules = {} satisfies Record<string, Rule>;
