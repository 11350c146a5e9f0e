const INTRO = `<!-- Written by \`npm run generate\` from the rules' definitions. -->
# Rules

\`gatehouse explain RULE\` prints the same text. An error fails the gate; a warning or a notice does not. A finding that the base already has, or that a [waiver](policy.md#waivers) covers, becomes a notice.

Evidence says what backs a finding: \`declared\` (a file says so), \`git\` (history shows it) or \`platform\` (GitHub authenticated it).`;

function entry({ id, severity, evidence, summary, help }) {
  return `### ${id}\n\n**${summary}** (${severity}${evidence ? `; evidence: ${evidence}` : ''})\n\n${help}`;
}

export default async function rules({ load }) {
  const groups = await (await load('suite/rules.js')).allRules();
  const parts = groups.flatMap(({ gate, rules }) => [`## ${gate}`, ...rules.map(entry)]);
  return { 'docs/rules.md': `${[INTRO, ...parts].join('\n\n')}\n` };
}
