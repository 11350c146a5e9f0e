import type { Change } from '../change/change.js';
import type { Draft, GateReport } from '../finding.js';
import { matcher } from '../policy/globs.js';
import { suggest } from '../policy/nearest.js';
import { describeWaiver, isExpired, type Waiver, waiverFinder } from '../policy/waivers.js';
import type { Governing } from './governing-policy.js';
import { allRules, policyRules, type RuleGroup } from './rules.js';

/** Waivers that have expired, or that are known to cover nothing. */
export async function staleWaivers(change: Change, governing: Governing, reports: GateReport[]): Promise<Draft[]> {
  const { waivers } = governing.policy;
  if (!waivers.length) return [];
  const groups = (await allRules()).filter(({ gate }) => gate !== 'policy');
  return waivers.flatMap((waiver, index): Draft[] => {
    const place = governing.settings.placeOf(['waivers', index]);
    const about = `The waiver of ${describeWaiver(waiver)}`;
    if (isExpired(waiver)) {
      const message = `${about} expired on ${waiver.expires}.`;
      return [{ rule: policyRules.expiredWaiver, ...place, message, fix: 'Delete it, or give it a new date.' }];
    }
    const why = whyUnused(change, waiver, groups, reports);
    return why
      ? [{ rule: policyRules.unusedWaiver, ...place, message: `${about} ${why}`, fix: 'Correct or delete it.' }]
      : [];
  });
}

function whyUnused(change: Change, waiver: Waiver, groups: RuleGroup[], reports: GateReport[]): string | undefined {
  const owner = groups.find(({ rules }) => rules.some(({ id }) => id === waiver.rule));
  if (!owner) {
    const ids = groups.flatMap(({ rules }) => rules.map(({ id }) => id));
    return `names no rule that can be waived. ${suggest(waiver.rule, ids)}`;
  }
  const report = reports.find(({ gate }) => gate === owner.gate);
  if (!report || report.findings.some(waiverFinder([waiver]))) return undefined;
  if (!change.head.paths.some(matcher(waiver.path ?? []))) return 'matches no file.';
  const sawEverything = change.all && !change.scope && (report.verdict === 'pass' || report.verdict === 'fail');
  return sawEverything ? 'covers no finding.' : undefined;
}
