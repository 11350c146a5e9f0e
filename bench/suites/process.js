// Both process gates on the delivery of one DAE feature, among few features and among many.
import { join } from 'node:path';
import { action, bareNode, cli } from '../contenders.js';
import { feature, MANIFEST, SCENARIOS } from '../dae-feature.js';
import { commit, pullRequest } from '../repository.js';

const GATES = ['handoff-gate', 'ontology-check'];

function delivery(dir, count) {
  const features = Array.from({ length: count }, (_, index) => feature(index + 1));
  const items = features.map(({ item }) => item).join('\n');
  const { slug, built, reviews } = features.pop();
  const base = {
    '.engineer/manifest.yml': MANIFEST,
    '.engineer/roadmap.md': `<!-- DAE-ROADMAP -->\n## now\n${items}\n<!-- /DAE-ROADMAP -->\n`,
    ...Object.fromEntries(features.flatMap((each) => Object.entries({ ...each.built, ...each.reviews }))),
  };
  pullRequest(dir, base, built, slug);
  commit(dir, reviews, 'Refine and verify');
  return dir;
}

function isDelivered({ verdict, gates: [handoffs, ontology] }) {
  const [{ complete }] = handoffs.details.items;
  return verdict === 'pass' && complete.length === 6 && ontology.details.items[0].scenarios === SCENARIOS;
}

export default function* cases({ scratch, wanted }) {
  for (const count of [20, 1000]) {
    const name = `a delivery among ${count} features`;
    if (!wanted(name)) continue;
    const dir = delivery(join(scratch, String(count)), count);
    const both = action(dir, 'suite', { inputs: { gates: GATES.join(' ') } });
    yield { name, contenders: [cli(dir, GATES, isDelivered), both, bareNode] };
  }
}
