import type { Draft } from '../../finding.js';
import type { Case } from '../model.js';
import { rules } from '../rules.js';

/** Says that something is unknown, which is never shown as a pass. */
export function unverifiable(draft: Omit<Draft, 'rule'>): Draft {
  return { ...draft, rule: rules.handoff.unverifiable, unverifiable: true };
}

export function unrecorded({ item, stages, records }: Case): Draft[] {
  return stages
    .filter(({ id, expected, required }) => expected && !required && !records.some(({ stage }) => stage === id))
    .map(({ id, label, remedy }) =>
      unverifiable({
        file: item.file,
        subject: id,
        message: `${item.id} has committed no record of ${label}, so that stage cannot be checked.`,
        fix: remedy,
      }),
    );
}
