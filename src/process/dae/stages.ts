import { isWithin } from '../../change/paths.js';
import type { Policy } from '../../policy/schema.js';
import { type AutonomyLevel, isAbove } from '../../policy/sections/process.js';
import type { Stage, Watch } from '../model.js';
import type { Dae, Feature } from './layout.js';

interface Checkpoint {
  number: number;
  name: string;
  /** What it leaves in the feature's folder. Without one, it is about the code. */
  document?: string;
  /** A person approves it at this autonomy level and below. */
  humanUpTo?: AutonomyLevel;
  distinctFrom?: string[];
  /** Later kits added this under the same methodology version, so it cannot be told whether it binds. */
  betterDistinctFrom?: string[];
}

export const PIPELINE: readonly Checkpoint[] = [
  { number: 2, name: 'ACs', document: 'acs.md', humanUpTo: 'high' },
  { number: 3, name: 'Spec', document: 'spec.md', humanUpTo: 'high' },
  { number: 4, name: 'Plan', document: 'plan.md', humanUpTo: 'medium' },
  { number: 5, name: 'Implement' },
  { number: 6, name: 'Refine', distinctFrom: ['5'] },
  { number: 7, name: 'Verify', distinctFrom: ['5'], betterDistinctFrom: ['6'], humanUpTo: 'low' },
  { number: 8, name: 'Harden', distinctFrom: ['5'], betterDistinctFrom: ['6'] },
];

export const IMPLEMENT = 5;
export const VERIFY = 7;
const HARDEN = 8;

export function lastRequired({ handoff, harden }: Policy): number {
  return handoff.through ?? (harden.required ? HARDEN : VERIFY);
}

/** The checkpoints up to `through` are required. */
export function stagesOf(
  { policy, folders }: Dae,
  feature: Feature,
  through: number,
  level: AutonomyLevel = 'low',
): Stage[] {
  const { enforce_independence, apply_to_checkpoints } = policy.verification;
  const code: Watch = (path, isCode) => isCode && folders.some((folder) => isWithin(folder, path));
  const isEnforced = (number: number): boolean => enforce_independence && apply_to_checkpoints.includes(number);
  // Hardening that the implementer may do cannot renew a verification that it may not.
  const renewedBy = isEnforced(HARDEN) || !isEnforced(VERIFY) ? [String(HARDEN)] : [];
  return PIPELINE.map(({ number, name, document, humanUpTo, distinctFrom, betterDistinctFrom }): Stage => {
    const isIndependent = distinctFrom && isEnforced(number);
    // `feature.md` holds the level, so raising that voids an approval.
    const approved: Watch = (path, isCode) =>
      path === feature.file || (document ? path === `${feature.folder}/${document}` : code(path, isCode));
    return {
      id: String(number),
      label: `CP${number} ${name}`,
      required: number <= through,
      remedy:
        `${isIndependent ? 'Have an agent that did not write or refine the code run' : 'Run'} CP${number} ${name}, and add ` +
        `a handoff to ${feature.folder}/handoffs/ with \`checkpoint: ${number}\`, \`status: complete\` and every exit criterion met.`,
      ...(isIndependent ? { distinctFrom, betterDistinctFrom } : {}),
      human: humanUpTo && !isAbove(level, humanUpTo) ? approved : undefined,
      ...(number === VERIFY && number <= through ? { watches: code, renewedBy } : {}),
    };
  });
}
