import { languageOf } from '../../code/languages.js';
import { withRole } from '../../code/roles.js';
import { plural } from '../../finding.js';
import type { GateContext, GateResult } from '../../gate.js';

export async function check(context: GateContext): Promise<GateResult> {
  const { change, policy } = context;
  const sources = await withRole(change, policy, change.subjects, 'production');
  const paths = sources.filter(languageOf);
  const others = sources.length - paths.length;
  const note = `${plural(others, 'source file')} in a language that is not scored, such as ${sources.find((path) => !languageOf(path))}`;
  if (paths.length === 0)
    return { skipped: `nothing to check: ${others ? `only ${note}` : 'no production code changed'}` };
  const result = await (await import('./judge.js')).judge(context, paths);
  if (others) result.exhibits = [...(result.exhibits ?? []), { kind: 'note', text: `Left out: ${note}.` }];
  return result;
}
