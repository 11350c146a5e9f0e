import { repoWith } from '../support/repo.js';

export const POLICY = '.github/gatehouse.yml';

/** JSON is YAML. */
export const policy = (architecture, rest = {}) => ({ [POLICY]: JSON.stringify({ architecture, ...rest }) });

export const lines = (...each) => `${each.join('\n')}\n`;

/**
 * The whole graph, as "importer:line target", through a layer that may not import itself. An unresolved import ends
 * in "? specifier", and a package in "+" and its first file. Cycles are listed apart.
 */
export async function graphOf(files, layer = {}) {
  const layers = [{ name: 'all', paths: ['**'], may_not_import: ['all'], ...layer }];
  const { findings, gate } = await repoWith({ ...files, ...policy({ layers }) }).check('arch-fitness', '--all');
  if (gate.reason) throw new Error(gate.reason);
  const target = ({ rule, message, subject }) => {
    const [, verb, path] = /" (is|holds) (.*)\.$/.exec(message) ?? [];
    if (rule === 'arch/layer') return verb === 'holds' ? `+${path}` : path;
    return rule === 'arch/unresolved' ? `? ${subject}` : message;
  };
  return {
    edges: findings
      .filter(({ loop }) => !loop)
      .toSorted((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1))
      .map((finding) => `${finding.file}:${finding.line} ${target(finding)}`),
    cycles: findings.filter(({ loop }) => loop).map(({ severity, loop }) => `${severity} ${loop.join(' > ')}`),
  };
}

/** Returns a function that judges uncommitted changes to the one base. */
export function trialsOn(base) {
  let repo;
  return async (head, ...args) => {
    repo ??= repoWith(base).branch('topic');
    try {
      return await repo.write(head).check('arch-fitness', ...args);
    } finally {
      repo.git('reset', '-q', '--hard');
      repo.git('clean', '-qfd');
    }
  };
}
