import { readFileSync } from 'node:fs';
import { load } from 'js-yaml';
import { act, describeAct } from '../act/harness.js';
import { pullRequest, scratch } from '../support/repo.js';
import { JEST, mutate, project, runners, textOf } from './project.js';

const NAMES = ['a', 'b', 'c', 'd'];
const CHANGE = {
  'src/m.js': NAMES.map((name) => `exports.${name} = (n) => n * 3;\n`).join(''),
  'src/m.test.js':
    "const m = require('./m');\ntest('t', () => expect([m.a(1), m.b(0), m.c(0), m.d(1)]).toEqual([3, 0, 0, 3]));\n",
};

describe('shards', () => {
  test('merge into the verdict of one run, and never without all of them', async () => {
    const repo = (await project(JEST, {})).branch('topic').commit(CHANGE);
    const merge = () => mutate(repo, '--merge-shards', '--update');
    expect((await merge()).gate.reason).toContain('holds no shard');
    const first = await mutate(repo, '--shard', '1/2', '--update');
    expect([first.code, (await merge()).gate.reason]).toEqual([0, expect.stringContaining('Shard 2 of 2 is missing')]);
    const second = await mutate(repo, '--shard', ' 2 / 2', '--update');
    expect([first, second].map(({ gate }) => gate.details.mutants.length > 0)).toEqual([true, true]);

    const merged = await merge();
    expect([merged.code, merged.gate.details.score, merged.gate.details.mutants.length]).toEqual([1, 75, 8]);
    expect(merged.found).toEqual(['error mutation/survivor src/m.js:2', 'error mutation/survivor src/m.js:3']);
    expect(Object.keys(JSON.parse(textOf(repo, 'mutation-manifest.json')).functions)).toEqual(
      NAMES.map((name) => `src/m.js::${name}`),
    );

    repo.write({ 'src/m.test.js': `${CHANGE['src/m.test.js']}\n` });
    expect((await merge()).gate.reason).toContain('written for another commit');
    repo.commit();
    expect((await merge()).gate.reason).toContain('is committed');
  });

  describeAct('the shipped workflow', () => {
    /** Steps that need the network give way to ones that do the same on this machine. */
    async function offline(store) {
      const workflow = load(
        /```yaml\n([^`]*)/.exec(readFileSync('docs/recipes/sharding.md', 'utf8'))[1].replace('}}/4', '}}/2'),
      );
      const standIns = {
        'actions/setup-node': 'true',
        'npm ci': `ln -s '${await runners()}' node_modules`,
        'actions/upload-artifact': `cp mutation-shards/* '${store}'`,
        'actions/download-artifact': `cp -r '${store}' mutation-shards`,
      };
      for (const job of Object.values(workflow.jobs)) {
        job.steps = job.steps.map((step) => {
          const run = standIns[step.run ?? step.uses.split('@')[0]];
          return run ? { run } : step;
        });
      }
      workflow.jobs.shard.strategy.matrix.shard = [1, 2];
      return workflow;
    }

    test('fails in its last job on the score of all shards', async () => {
      const repo = (await project(JEST, {})).branch('topic').commit(CHANGE);
      const { code, log } = await act(repo, await offline(scratch()));
      expect([code, log]).toEqual([1, expect.stringContaining('The score is 75%, under the minimum of 80%')]);
      expect(log.match(/Job succeeded/g)).toHaveLength(2);
    });
  });
});

test.each(['0/2', '3/2', 'one', '1/1000'])('the shard "%s" is refused', async (shard) => {
  const { code, gate } = await mutate(pullRequest({}, {}), '--shard', shard);
  expect([code, gate.reason]).toEqual([2, expect.stringContaining('is not I/N')]);
});
