// A made-up DAE feature of the usual size.
export const MANIFEST = 'methodology_version: "0.2"\nroadmap:\n  type: local\ntracker:\n  type: local\n';
// The sizes are the means of three public projects.
const CRITERIA = 15;
export const SCENARIOS = 32;
const AGENTS = { 2: 'main', 3: 'main', 4: 'main', 5: 'main', 6: 'refiner', 7: 'verifier' };

const repeat = (count, write) => Array.from({ length: count }, (_, index) => write(index + 1)).join('\n');
const prose = (seed) => `The customer of order ${seed} sees the total, the tax and the day of delivery before paying.`;

function handoff(slug, checkpoint) {
  const criterion = (n) => `  - criterion: "Criterion ${n} of ${slug} holds"
    verified_by: tool
    met: true
    evidence: "${prose(n)} ${prose(checkpoint)}"`;
  return `---
skill: step-${checkpoint}
agent_id: ${AGENTS[checkpoint]}
started: 2030-01-01T0${checkpoint}00
ended: 2030-01-01T0${checkpoint}30
checkpoint: ${checkpoint}
artifacts:
${repeat(5, (n) => `  - src/${slug}/part-${n}.ts`)}
exit_criteria:
${repeat(5, criterion)}
human_action_needed: no
recommended_next: "the next checkpoint"
status: complete
---

${repeat(30, prose)}
`;
}

export function feature(number) {
  const slug = `order-${number}-flow`;
  const folder = `features/${String(number).padStart(4, '0')}-${slug}`;
  const handoffs = (...checkpoints) =>
    Object.fromEntries(checkpoints.map((n) => [`${folder}/handoffs/2030-01-01T0${n}00-step.md`, handoff(slug, n)]));
  const criterion = (n) => `## AC-${n}: Rule ${n} of ${slug}\n\n${repeat(4, prose)}\n`;
  const scenario = (n) => `  # AC-${(n % CRITERIA) + 1}
  Scenario: Case ${n} of ${slug}
    Given an order with ${n} items
    When the customer pays for it
    Then the order is paid
    And the customer gets a receipt
`;
  const built = {
    [`${folder}/feature.md`]: `---
title: Order ${number}
slug: ${slug}
status: ready
autonomy_level: medium
branch: ${slug}
roadmap_ref: ${slug}
---
## Outcome\n${prose(number)}\n## Scope\n${repeat(20, prose)}\n## Sources\nA talk with the shop.\n`,
    [`${folder}/acs.md`]: `---\nac_count: ${CRITERIA}\n---\n${repeat(CRITERIA, criterion)}`,
    [`${folder}/spec.md`]: `# Spec\n\n> ${prose(number)}\n\nFeature: Order ${number}\n\n${repeat(SCENARIOS, scenario)}`,
    [`${folder}/plan.md`]: `# Plan of ${slug}\n${repeat(80, prose)}\n## Charter Check\n| Rule | Status |\n|---|---|\n| Layers | ✅ |\n`,
    ...handoffs(2, 3, 4, 5),
    [`src/${slug}/index.ts`]: repeat(150, (n) => `export const price${n} = ${n * number};`),
  };
  const item = `- [ ] **Order ${number}** \`id:${slug}\` priority:${number} status:planned area:shop → feature:${slug}`;
  return { slug, item, built, reviews: handoffs(6, 7) };
}
