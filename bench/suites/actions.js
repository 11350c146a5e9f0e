import { join } from 'node:path';
import { action, bareNode, cli } from '../contenders.js';
import { pullRequest } from '../repository.js';

const POLICY = `architecture:
  layers:
    - { name: web, paths: [src/web/**] }
    - { name: core, paths: [src/core/**], may_not_import: [web] }
`;
const BASE = { '.github/gatehouse.yml': POLICY, 'src/web/page.ts': 'export const page = 1;\n' };

/** What the action's shell costs: finding the base, and writing the summary, the outputs and the annotations. */
export default async function* cases({ scratch }) {
  const idle = pullRequest(join(scratch, 'idle'), BASE, { 'notes.txt': 'Nothing to check.\n' });
  yield {
    name: 'start-up, all gates with nothing to check',
    contenders: [cli(idle, [], ({ verdict }) => verdict === 'skipped'), action(idle, 'suite'), bareNode],
  };

  const files = Array.from({ length: 3000 }, (_, at) => [`src/core/part-${at}.ts`, "import '../web/page';\n"]);
  const flooded = pullRequest(join(scratch, 'flooded'), BASE, Object.fromEntries(files));
  yield {
    name: 'reporting 3,000 findings',
    contenders: [
      cli(flooded, ['arch-fitness'], ({ gates }) => gates[0].findings.length === 3000),
      action(flooded, 'arch-fitness', { fails: true }),
      bareNode,
    ],
  };
}
