import type { Draft } from '../../finding.js';
import { matcher } from '../../policy/globs.js';
import { type AutonomyLevel, isAbove } from '../../policy/sections/process.js';
import type { Field } from '../field.js';
import { bothNames } from '../history.js';
import { listed } from '../wording.js';
import { levelOf } from './feature.js';
import type { Dae, Feature } from './layout.js';
import { rules } from './rules.js';

/** Paths' caps bind only the change that delivers the feature. */
export function autonomyFindings(dae: Dae, { id, file }: Feature, fields: Field, isDelivered: boolean): Draft[] {
  const { allowed_levels, path_overrides } = dae.policy.autonomy;
  const level = levelOf(fields);
  const written = fields.get('autonomy_level');
  const finding = (identity: string, cap: AutonomyLevel, limit: string, other = ''): Draft => ({
    rule: rules.handoff.autonomy,
    file,
    line: written.line,
    subject: id,
    identity,
    message: `\`autonomy_level\` is ${written.shown}, but ${limit}.`,
    fix: `Set \`autonomy_level: ${cap}\` and work at that level${other}.`,
  });

  const highest = allowed_levels.reduce((a, b) => (isAbove(a, b) ? a : b));
  // A delivery cannot slip under a cap by naming no level.
  const assumed = level ?? (isDelivered ? 'high' : 'low');
  const findings = isAbove(assumed, highest) ? [finding(assumed, highest, `the policy allows at most ${highest}`)] : [];
  if (!isDelivered) return findings;
  for (const { paths, max_level } of path_overrides.filter((cap) => isAbove(assumed, cap.max_level))) {
    const names = bothNames(dae.change.files);
    const capped = names.filter(matcher(paths));
    const limit = `the change touches ${listed(capped)}, where the cap is ${max_level}`;
    if (capped.length) findings.push(finding(paths.join(), max_level, limit, ', or leave those files alone'));
  }
  return findings;
}
