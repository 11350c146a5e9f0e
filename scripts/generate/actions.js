import { dump } from 'js-yaml';

const BRANDING = { icon: 'shield', color: 'gray-dark' };
const TOKEN = {
  description: 'For fetching the base, reading approvals and commenting',
  default: '${{ github.token }}',
};

const byName = (list, make) => Object.fromEntries(list.map((item) => [item.name, make(item)]));
const file = (action) =>
  `# Written by scripts/generate/actions.js.\n${dump({ ...action, branding: BRANDING }, { lineWidth: -1, noRefs: true, quoteStyle: 'double' })}`;
const onNode = (entry) => ({ using: 'node24', main: `../../dist/${entry}.js` });

export default async function actions({ load }) {
  const { GATES } = await load('suite/gates.js');
  const { inputsOf, variableOf } = await load('action/inputs.js');
  const { OUTPUTS } = await load('action/outputs.js');
  const inputs = (gate) => ({
    ...byName(inputsOf(gate), (input) => ({ description: describe(input) })),
    'github-token': TOKEN,
  });

  const ofGate = (gate) => ({
    name: `Gatehouse ${gate.name}`,
    description: gate.summary,
    inputs: inputs(gate),
    outputs: byName(
      OUTPUTS.filter((output) => (output.gate ?? gate.name) === gate.name),
      ({ description }) => ({ description }),
    ),
    runs: onNode(gate.name),
  });
  // A composite action cannot name its siblings without escaping the caller's pin, so it starts the bundle itself.
  const step = {
    id: 'gates',
    shell: 'bash',
    run: 'exec node "$GITHUB_ACTION_PATH/dist/suite.js"',
    env: Object.fromEntries(Object.keys(inputs()).map((name) => [variableOf(name), `\${{ inputs.${name} }}`])),
  };
  const root = {
    name: 'Gatehouse',
    description: 'Required status checks for pull requests that coding agents write',
    inputs: inputs(),
    outputs: byName(OUTPUTS, ({ name, description }) => ({
      description,
      value: `\${{ steps.gates.outputs.${name} }}`,
    })),
    runs: { using: 'composite', steps: [step] },
  };
  const recheck = {
    name: 'Gatehouse recheck',
    description: 'Runs the gates again when an approval is given or withdrawn',
    inputs: {
      workflow: { description: 'The file name of the workflow that runs the gates. Unset, gatehouse.yml' },
      'github-token': { ...TOKEN, description: 'Needs `actions: write` and `pull-requests: read`' },
    },
    runs: onNode('recheck'),
  };
  return {
    'action.yml': file(root),
    'actions/recheck/action.yml': file(recheck),
    ...Object.fromEntries(GATES.map((gate) => [`actions/${gate.name}/action.yml`, file(ofGate(gate))])),
  };
}

function describe({ name, type, description }) {
  if (type === 'boolean') return `${description} (true or false)`;
  return type === 'list' && name !== 'gates' ? `${description} (one a line)` : description;
}
