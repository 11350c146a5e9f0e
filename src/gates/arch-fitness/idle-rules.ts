import type { Change } from '../../change/change.js';
import { isSourceFile } from '../../code/roles.js';
import type { Draft } from '../../finding.js';
import { matcher } from '../../policy/globs.js';
import type { Policy } from '../../policy/schema.js';
import type { KeyPath } from '../../policy/validate.js';
import type { LayerOf } from './layers.js';
import { rules } from './rules.js';

/** Never inherited: a rule that checks nothing lets every later change through. */
export async function idleRules(change: Change, { architecture }: Policy, layerOf: LayerOf): Promise<Draft[]> {
  const lists: [KeyPath, { paths: string[] }[]][] = [
    [['layers'], architecture.layers],
    [['forbidden_patterns'], architecture.forbidden_patterns],
    [['naming'], architecture.naming],
    [['file_size', 'overrides'], architecture.file_size.overrides],
  ];
  const drafts = lists.flatMap(([keys, list]) =>
    list.map(async (rule, index): Promise<Draft[]> => {
      const covers = matcher(rule.paths);
      const isCovered = (path: string): boolean => covers(path) && isSourceFile(path);
      const isOwned = (path: string): boolean => isCovered(path) && (keys[0] !== 'layers' || layerOf(path) === rule);
      if (!rule.paths.length || change.head.paths.some(isOwned)) return [];
      const { readSettings } = await import('../../policy/read.js');
      const place = ['architecture', ...keys, index];
      const subject = `architecture.${keys.join('.')}[${index}]`;
      const problem = change.head.paths.some(isCovered) ? 'only files of an earlier layer' : 'no source file';
      return [
        {
          rule: rules.idleRule,
          ...(await readSettings(change, change.trusted)).placeOf(place),
          message: `The paths of ${subject} (${rule.paths.join(', ')}) match ${problem}, so it checks nothing.`,
          fix: 'Correct the paths, which start at the root of the project, or delete the rule.',
          subject,
        },
      ];
    }),
  );
  return (await Promise.all(drafts)).flat();
}
