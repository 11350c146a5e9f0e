import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { GATE_NAMES } from '../../src/finding.js';
import { installTool } from '../../src/scratch/tool.js';
import { handoff, handoffs } from '../process/dae-sample.js';
import { repoWith } from '../support/repo.js';
import { act, describeAct, workflowOf } from './harness.js';

const FEATURE = '001-shipping-fee';
const MODULES = resolve('node_modules');
// With no registry in reach, the shop borrows our jest.
const MANIFEST = { name: 'shop', scripts: { test: 'jest', postinstall: `rm -rf node_modules; ln -s '${MODULES}' .` } };

function lay(repo, folder) {
  cpSync(`test/fixtures/demo/${folder}`, repo.dir, { recursive: true });
  return repo;
}

const rowsOf = ({ body }) =>
  [...body.matchAll(/^\| (\S+) \| \*\*(.*?)\*\*/gm)].map(([, mark, gate]) => `${mark} ${gate}`);

describeAct('under act', () => {
  let shop;

  beforeAll(async () => {
    const ignored = 'node_modules\ncoverage\npackage-lock.json\n';
    shop = lay(repoWith({}), 'base').commit({ 'package.json': JSON.stringify(MANIFEST), '.gitignore': ignored });
    await shop.run('init');
    shop.commit().branch('shipping-fee');
    lay(shop, 'bad').commit({ ...handoffs(FEATURE), ...handoff(FEATURE, 7, { agent_id: 'main' }) });
    await installTool('instrumenter', () => {});
  });

  test("each gate's action blocks a bad change, with no event file, and all share one comment", async () => {
    const gates = GATE_NAMES.flatMap((gate) => [
      { uses: `OWNER/gatehouse/actions/${gate}@v1`, id: gate, if: 'always()', with: { comment: 'always' } },
      { run: `echo "${gate} says \${{ steps.${gate}.outputs.verdict }}"`, if: 'always()' },
    ]);
    const steps = [
      { run: 'npm run postinstall && npm test -- --coverage' },
      { uses: 'OWNER/gatehouse@v1', id: 'root', with: { gates: 'arch-fitness test-integrity' } },
      { run: 'echo "root says ${{ steps.root.outputs.verdict }}"', if: 'always()' },
      ...gates,
    ];
    const state = { pulls: [{ number: 7, state: 'open', head: { sha: shop.head } }] };
    const { code, log, comments } = await act(shop, workflowOf(steps), { state });

    expect(log.match(/(?<=\| )\S+ says \w*/g)).toEqual(['root', ...GATE_NAMES].map((name) => `${name} says fail`));
    expect([code, comments.map(rowsOf)]).toEqual([1, [GATE_NAMES.map((gate) => `❌ ${gate}`)]]);
  });

  test("init's workflow, unedited, passes the mended change and posts nothing", async () => {
    lay(shop, 'mended')
      .commit()
      .commit(handoff(FEATURE, 7, { day: 2 }));
    const { code, log, requests } = await act(shop, '.github/workflows/gatehouse.yml');
    const passed = log.match(/(?<=\| ✓ )\S+(?= pass)/g);
    expect([code, passed.sort(), requests]).toEqual([0, GATE_NAMES.toSorted(), []]);
  });
});
