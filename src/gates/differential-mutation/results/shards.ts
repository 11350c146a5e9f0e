import { existsSync, readdirSync } from 'node:fs';
import { pathIn } from '../../../change/paths.js';
import { hashOf } from '../../../code/functions/outline.js';
import { CannotCheck, Unreadable } from '../../../finding.js';
import type { Results } from '../mutant.js';
import type { Ground } from '../plan/ground.js';
import { SHARD_FOLDER } from '../source/inputs.js';
import { placeOnDisk, readJson, writeOutput } from './disk.js';

export interface Shard {
  /** From 1. */
  number: number;
  count: number;
}

const MAX_SHARDS = 256;
const FILE_NAME = /^\d+-of-(\d+)\.json$/;

export function readShard(text: string): Shard {
  const [number = 0, count = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).slice(1).map(Number);
  if (number >= 1 && number <= count && count <= MAX_SHARDS) return { number, count };
  throw new CannotCheck(`The shard "${text}" is not I/N, such as 2/4, with I from 1 to N and N at most ${MAX_SHARDS}.`);
}

const fileOf = ({ number, count }: Shard): string => `${SHARD_FOLDER}/${number}-of-${count}.json`;

/** Shards belong together only if they judged the same change in the same way. */
async function runKey(ground: Ground): Promise<string> {
  const { change, policy, options } = ground.context;
  const asked = JSON.stringify([
    change.baseCommit,
    change.scope,
    change.all,
    options.update === true,
    policy.mutation.scope,
  ]);
  return hashOf([asked, await ground.head.exact()]);
}

export async function writeShard(ground: Ground, shard: Shard, results: Results): Promise<void> {
  const content = { key: await runKey(ground), number: shard.number, results };
  writeOutput(ground.context.change, fileOf(shard), JSON.stringify(content));
}

export async function mergeShards(ground: Ground): Promise<Results> {
  const { change } = ground.context;
  if (change.head.under(pathIn(change.scope, SHARD_FOLDER)).some((path) => !change.file(path)?.untracked)) {
    throw new CannotCheck(`${SHARD_FOLDER}/ is committed, so it is not what the shards wrote. Remove it from git.`);
  }
  const folder = placeOnDisk(change, SHARD_FOLDER);
  const counts = new Set(
    (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => FILE_NAME.exec(name)?.[1] ?? []),
  );
  if (counts.size !== 1) {
    const problem = counts.size
      ? 'shards of different runs; empty it and run them again'
      : "no shard; download the shards' files into it";
    throw new CannotCheck(`${SHARD_FOLDER}/ holds ${problem}.`);
  }
  const { count } = readShard(`1/${[...counts][0]}`);
  const key = await runKey(ground);
  const parts = Array.from({ length: count }, (_, at): Results => {
    const shard = { number: at + 1, count };
    if (!existsSync(placeOnDisk(change, fileOf(shard)))) {
      throw new CannotCheck(
        `Shard ${shard.number} of ${count} is missing from ${SHARD_FOLDER}/. See why its job failed, and run it again.`,
      );
    }
    const content = Object(readJson(change, fileOf(shard)));
    if (content.key === key && content.number === shard.number && Array.isArray(content.results?.functions))
      return content.results;
    throw new Unreadable(fileOf(shard), 'it was written for another commit, base or flags; run the shard again');
  });
  return {
    functions: parts.flatMap(({ functions }) => functions),
    engines: [...new Set(parts.flatMap(({ engines }) => engines))],
    gaps: [...new Set(parts.flatMap(({ gaps }) => gaps))],
  };
}
