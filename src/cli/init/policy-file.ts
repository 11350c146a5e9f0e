import { merge } from '../../policy/read.js';
import type { Detection } from './detect.js';
import { yamlOf } from './yaml.js';

export function policyFile({ surveys, layers, policy }: Detection, source: string): string {
  const schema = `https://raw.githubusercontent.com/${source.replace('@', '/')}/gatehouse.schema.json`;
  const usual = surveys.map(({ settings }) => settings).reduce(merge, {});
  const { crap_max, mutation_score_min } = policy.quality_thresholds;
  const parts = [
    `# yaml-language-server: $schema=${schema}\n# A pull request is judged on this file as its base has it.\n`,
    Object.keys(usual).length && `# The stages that most finished work here went through.\n${yamlOf(usual)}`,
    layers.length && `# The order that the imports keep today, top first.\n${yamlOf({ architecture: { layers } })}`,
    `# quality_thresholds:\n#   crap_max: ${crap_max}\n#   mutation_score_min: ${mutation_score_min}\n`,
    surveys.length && "# Have a person's review confirm the stages that need one:\n# approvals: required\n",
  ];
  return parts.filter(Boolean).join('\n');
}
