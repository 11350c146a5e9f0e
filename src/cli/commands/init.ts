import { pathIn } from '../../change/paths.js';
import { POLICY_FILE } from '../../policy/sources.js';
import { BadUsage, gatesNamed } from '../../suite/request.js';
import { runSuite, withChange } from '../../suite/run.js';
import type { Command } from '../command.js';
import { detect } from '../init/detect.js';
import { writeFiles } from '../init/files.js';
import { policyFile } from '../init/policy-file.js';
import { summary } from '../init/summary.js';
import { staticGates, workflowFiles } from '../init/workflows.js';

const SOURCE = 'OWNER/gatehouse@v1';

export const command: Command = {
  words: '',
  options: [
    { name: 'uses', type: 'string', value: 'OWNER/REPO@REF', description: `The action to use, in place of ${SOURCE}` },
    { name: 'force', type: 'boolean', description: 'Replace files that exist' },
  ],
  async run({ options, terminal, request }) {
    const source = String(options.uses ?? SOURCE);
    if (!/^[\w.-]+\/[\w.-]+@[\w./-]+$/.test(source)) throw new BadUsage(`--uses must look like ${SOURCE}.`);
    const whole = { ...request, options: { all: true } };
    const detection = await withChange(whole, detect);
    const { head, scope, projects } = detection;
    const spelled = pathIn(scope, POLICY_FILE.replace(/yml$/, 'yaml'));
    const policy = head.has(spelled) ? spelled : pathIn(scope, POLICY_FILE);
    const files = { [policy]: policyFile(detection, source), ...workflowFiles(detection, source) };
    const written = writeFiles(head.store.root, files, options.force === true);
    const gates = gatesNamed([...staticGates(detection), ...(projects.length ? ['crap-diff'] : [])]);
    terminal.out(summary(detection, written, await runSuite({ ...whole, gates }), source));
    return 0;
  },
};
