import type { Draft } from '../../finding.js';
import type { Key } from '../json.js';
import type { Contract, Exported } from './record.js';
import type { Replay } from './replay.js';
import { rules } from './rules.js';

/** What the state machine lets through in an accepted record, though a person should look at it. */
export function weaknesses(file: string, { lineOf }: Exported, contracts: Contract[], run: Replay): Draft[] {
  const { contract: approved, round, steps } = run as Required<Replay>;
  const findings: Draft[] = [];
  const add = (keys: Key[], message: string, fix: string): void => {
    findings.push({ rule: rules.handoff.weakAcceptance, file, line: lineOf(...keys), message, fix });
  };
  if (!approved.required_checks.length) {
    const keys = ['contracts', contracts.indexOf(approved), 'required_checks'];
    add(keys, 'The contract requires no check.', 'Require at least the test suite.');
  }
  for (const [index, { revision }] of contracts.entries()) {
    if (revision <= approved.revision) continue;
    const message = `Revision ${revision} was never approved; the change meets an older one.`;
    add(['contracts', index], message, 'Have it approved and met, or remove it.');
  }
  const approval = steps.find(({ stage }) => stage === 'approve') as Replay['steps'][number];
  for (const [id, classification] of round.findings) {
    if (classification !== 'violation') continue;
    const message = `The violation ${id} is called resolved, but the candidate did not change.`;
    const fix = 'Repair it and submit a new candidate, unless the finding was mistaken.';
    add(['events', approval.index, 'dispositions', id], message, fix);
  }
  return findings;
}
