import { merge } from '../../policy/read.js';
import type { Detection } from './detect.js';
import { yamlOf } from './yaml.js';

export function policyFile(detection: Detection, source: string): string {
  const { surveys, layers } = detection;
  const schema = `https://raw.githubusercontent.com/${source.replace('@', '/')}/gatehouse.schema.json`;
  const usual = surveys.map(({ settings }) => settings).reduce(merge, {});
  const parts = [
    `# yaml-language-server: $schema=${schema}\n# A pull request is judged on this file as its base has it.\n`,
    Object.keys(usual).length && `# The stages that most finished work here went through.\n${yamlOf(usual)}`,
    layers.length && `# The order that the imports keep today, top first.\n${yamlOf({ architecture: { layers } })}`,
    thresholds(detection),
    surveys.length && "# Have a person's review confirm the stages that need one:\n# approvals: required\n",
  ];
  return parts.filter(Boolean).join('\n');
}

/** The limits in force stand as comments, to be edited. */
function thresholds({ policy, examples }: Detection): string {
  const { crap_max: limit, mutation_score_min: score } = policy.quality_thresholds;
  const limits = [`crap_max: ${limit}`, `mutation_score_min: ${score}`];
  if (examples.length === 0) return `# quality_thresholds:\n${limits.map((line) => `#   ${line}\n`).join('')}`;
  const overrides = [{ paths: examples.map((folder) => `${folder}/**`), crap_max: limit ** 2 + limit }];
  return (
    `# No test runs the examples. Their limit is the score of an untested function of complexity ${limit}.\n` +
    yamlOf({ quality_thresholds: { overrides } }) +
    limits.map((line) => `  # ${line}\n`).join('')
  );
}
