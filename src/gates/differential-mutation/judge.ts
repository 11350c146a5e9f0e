import { CannotCheck } from '../../finding.js';
import type { GateResult } from '../../gate.js';
import { Ledger } from './manifest/ledger.js';
import { idOf } from './mutant.js';
import type { Ground } from './plan/ground.js';
import { Pairs } from './plan/pairs.js';
import { gather } from './plan/run.js';
import { claimFindings } from './results/claims.js';
import { outputPlace } from './results/disk.js';
import { mergeShards, readShard, writeShard } from './results/shards.js';
import { inOrder, verdictOn } from './results/verdict.js';

/** Gets the verdicts, by running or from shards, writes what was asked for, and judges. */
export async function judge(ground: Ground): Promise<GateResult> {
  const { context } = ground;
  const { change, options } = context;
  if (options.shard && options['merge-shards']) throw new CannotCheck('Give --shard or --merge-shards, not both.');
  const shard = options.shard ? readShard(String(options.shard)) : undefined;
  const outputs = [options['mutation-json'], options['mutation-html']].filter(Boolean);
  for (const name of outputs) outputPlace(change, String(name));
  const isUpdate = options.update === true;
  const [ledger, pairs] = await Promise.all([Ledger.read(change, options['no-cache'] === true), Pairs.read(ground)]);
  // The working tree may be edited while mutants run, and the manifest must describe what they ran on.
  if (isUpdate) await ground.head.whole();

  const results = options['merge-shards'] ? await mergeShards(ground) : await gather(ground, ledger, pairs, shard);
  const claims = await claimFindings(change, ledger, results.functions, isUpdate);
  if (shard) await writeShard(ground, shard, results);
  else if (isUpdate) {
    const existing = (await pairs.all()).map(({ subject }) => idOf(subject));
    await ledger.update(results.functions, existing, ground.head);
  }
  if (outputs.length) {
    await (await import('./results/standard-report.js')).writeStandardReports(context, inOrder(results.functions));
  }
  if (!results.functions.length && !results.gaps.length) {
    return { findings: claims, skipped: 'nothing to check: no function changed, and no kill is in doubt' };
  }
  const verdict = await verdictOn(context, ledger, results, shard !== undefined);
  return { ...verdict, findings: [...(verdict.findings ?? []), ...claims] };
}
