import { Document, visit } from 'yaml';
import { merge } from '../../policy/read.js';
import type { Data } from '../../policy/schema.js';
import type { Detection } from './detect.js';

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

/** With a list of words on one line, and with no anchors. */
export function yamlOf(data: Data): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.toJSON().every((item) => typeof item === 'string');
    },
  });
  return document.toString({ lineWidth: 0, nullStr: '', flowCollectionPadding: false, singleQuote: true });
}
