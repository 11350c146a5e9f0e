// The files of a sound DAE project. Each builder returns a map of paths to contents, to spread and override.

export const MANIFEST = `methodology_version: "0.2"
roadmap:
  type: local
tracker:
  type: local
`;

export const CHARTER = [
  'Methodology',
  'Architecture',
  'Conventions',
  'Scope',
  'Agent team',
  'Quality stance',
  'Autonomy stance',
]
  .map((title) => `## ${title}\n\nAs agreed.\n`)
  .join('\n');

/** `manifest` is appended to a sound one. */
export function project(manifest = '') {
  return {
    '.engineer/manifest.yml': MANIFEST + manifest,
    'CHARTER.md': CHARTER,
    'src/shop.js': 'export const shop = 1;\n',
  };
}

/** One line for each key; `undefined` leaves a key out. */
export function frontmatter(fields, body = '') {
  const lines = Object.entries(fields).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}: ${value}`.replace(': \n', ':\n'),
  );
  return `---\n${lines.join('\n')}\n---\n${body}`;
}

/** `slug`, `status` and `autonomy_level` are on lines 2 to 4, and further fields from line 9. */
export function featureFile(id, fields = {}) {
  const slug = id.replace(/^\d+-/, '');
  const intake = { title: slug, outcome: 'It works', source_links: '[]', scope: 'All of it' };
  return {
    [`features/${id}/feature.md`]: frontmatter({
      slug,
      status: 'ready',
      autonomy_level: 'medium',
      ...intake,
      ...fields,
    }),
  };
}

export const CRITERIA = `---
ac_count: 2
---
## AC-1: A customer pays

The order is paid.

## AC-2: A declined card

The order stays open.
`;

export const SPEC = `Feature: Checkout

  @AC-1
  Scenario: Paying
    Given an open order
    When the customer pays
    Then the order is paid

  @AC-2
  Scenario: Declined
    Given an open order
    When the card is declined
    Then the order stays open
`;

export const PLAN = '## Charter Check\n\n| Rule | Status |\n|---|---|\n| Layers | ✅ |\n';

/** feature.md, acs.md, spec.md and plan.md. */
export function documents(id, fields = {}) {
  const folder = `features/${id}`;
  return {
    ...featureFile(id, fields),
    [`${folder}/acs.md`]: CRITERIA,
    [`${folder}/spec.md`]: SPEC,
    [`${folder}/plan.md`]: PLAN,
  };
}

const SKILLS = { 2: 'acs', 3: 'spec', 4: 'plan', 5: 'implement', 6: 'refine', 7: 'verify', 8: 'harden' };
const AGENTS = { 6: 'refiner', 7: 'verifier', 8: 'hardener' };

/** A later `day` makes a later handoff. */
export function handoffPath(id, checkpoint, day = 1) {
  return `features/${id}/handoffs/2030-01-0${day}T0${SKILLS[checkpoint] ? checkpoint : 9}00-${SKILLS[checkpoint] ?? 'note'}.md`;
}

/** `checkpoint`, `agent_id` and `status` are on lines 2 to 4, `met` on line 7, and further fields from line 15. */
export function handoffText(checkpoint, { met = true, ...fields } = {}) {
  return frontmatter({
    checkpoint,
    agent_id: AGENTS[checkpoint] ?? 'main',
    status: 'complete',
    exit_criteria: `\n  - criterion: The work is done\n    met: ${met}\n    verified_by: judgment`,
    skill: SKILLS[checkpoint] ?? 'feature-edit',
    started: '2030-01-01T0900',
    ended: '2030-01-01T0930',
    artifacts: '[]',
    human_action_needed: 'no',
    recommended_next: 'the next checkpoint',
    ...fields,
  });
}

export function handoff(id, checkpoint, { day = 1, ...fields } = {}) {
  return { [handoffPath(id, checkpoint, day)]: handoffText(checkpoint, fields) };
}

export function handoffs(id, checkpoints = [2, 3, 4, 5, 6, 7]) {
  return Object.assign({}, ...checkpoints.map((checkpoint) => handoff(id, checkpoint)));
}

/** A whole feature, which passes both process gates on the branch of its slug. */
export function feature(id, fields = {}) {
  return { ...documents(id, fields), ...handoffs(id) };
}

/** A production file with that many distinct lines. */
export function code(lines, name = 'value') {
  return Array.from({ length: lines }, (_, index) => `export const ${name}${index} = ${index};\n`).join('');
}
