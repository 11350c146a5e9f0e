import { nameOf, pathIn } from '../../change/paths.js';
import type { Snapshot } from '../../change/snapshot.js';
import { groupBy } from '../../collections.js';
import type { Draft } from '../../finding.js';
import type { Field } from '../field.js';
import { rules as shared } from '../rules.js';
import { listed, quoted } from '../wording.js';
import { decisionsOf } from './decisions.js';
import { branchOf, featuresMentioning, fieldsOf } from './feature.js';
import { FileCheck } from './file-check.js';
import { allFeatures, type Dae, type Feature, nameIn, namesOf, numberOf, resolveFeature } from './layout.js';
import { roadmapOf } from './roadmap.js';
import { rules } from './rules.js';

/** How a feature stands to other features, to the roadmap and to decision records. */
export async function relationFindings(
  dae: Dae,
  snapshot: Snapshot,
  feature: Feature,
  fields?: Field,
): Promise<Draft[]> {
  const relations = new Relations(dae, snapshot, feature);
  relations.checkNumber();
  if (fields) {
    await relations.checkFamily(fields);
    await relations.checkCycle(fields);
    await relations.checkShared(fields);
    await relations.checkRoadmap(fields.get('roadmap_ref'));
    await relations.checkDecisions(fields.get('relevant_adrs').items);
  }
  return relations.findings;
}

const EXCLUSIVE: Record<string, (feature: Feature, fields: Field | undefined) => string | undefined> = {
  branch: branchOf,
  roadmap_ref: (_, fields) => fields?.get('roadmap_ref').text,
};

class Relations extends FileCheck {
  readonly #features: Feature[];

  constructor(
    private readonly dae: Dae,
    private readonly snapshot: Snapshot,
    private readonly feature: Feature,
  ) {
    super(feature.file);
    this.#features = allFeatures(dae, snapshot);
  }

  checkNumber(): void {
    const { dae, feature, snapshot } = this;
    const { base, head } = dae.change;
    const own = numberOf(feature);
    if (own === undefined) return;
    const twins = resolveFeature(this.#features, String(own)).filter(({ folder }) => folder !== feature.folder);
    const isNew = snapshot === head && head.has(feature.file) && dae.change.basePath(feature.file) === undefined;
    const latest = isNew ? allFeatures(dae, base).reduce((most, each) => Math.max(most, numberOf(each) ?? 0), 0) : 0;
    const problem = twins.length
      ? `is also that of ${listed(twins.map(({ id }) => id))}`
      : `is below the latest, ${latest}`;
    if (!twins.length && own >= latest) return;
    const fix = 'Give the newer feature the next free number.';
    this.add(rules.ontology.numbering, {}, `The number of ${feature.id} ${problem}.`, fix, { identity: 'number' });
  }

  async checkFamily(fields: Field): Promise<void> {
    const { feature, snapshot } = this;
    for (const [key, inverse] of [
      ['parent_feature', 'child_features'],
      ['child_features', 'parent_feature'],
    ] as const) {
      for (const reference of fields.get(key).items) {
        const [other, ...more] = resolveFeature(this.#features, reference.text ?? '');
        if (!other || more.length) {
          const problem = other ? `may mean ${listed([other, ...more].map(({ id }) => id))}` : 'is no feature';
          const message = `\`${key}\` names ${reference.shown}, which ${problem}.`;
          this.add(shared.ontology.dangling, reference, message, "Use the feature's folder name.", {
            subject: reference.text,
          });
          continue;
        }
        const named = (await fieldsOf(snapshot, other))?.get(inverse).items ?? [];
        if (named.some((each) => namesOf(feature).includes(nameIn(each.text ?? '')))) continue;
        const message = `\`${key}\` names ${other.id}, whose \`${inverse}\` does not name this feature.`;
        this.add(rules.ontology.oneSidedLink, reference, message, `Add ${feature.id} there, or remove this link.`);
      }
    }
  }

  async checkCycle(fields: Field): Promise<void> {
    const chain = new Set<Feature>();
    for (let parent = this.#parentOf(fields); parent && !chain.has(parent); ) {
      chain.add(parent);
      if (parent.folder === this.feature.folder) {
        const loop = [parent, ...chain].map(({ id }) => id);
        const message = `${parent.id} is its own ancestor: ${loop.join(' → ')}.`;
        const more = { identity: 'cycle', loop: loop.slice(0, -1) };
        this.add(rules.ontology.parentCycle, fields.get('parent_feature'), message, 'Remove one of these links.', more);
        return;
      }
      parent = this.#parentOf(await fieldsOf(this.snapshot, parent));
    }
  }

  #parentOf(fields: Field | undefined): Feature | undefined {
    const reference = fields?.get('parent_feature').text;
    const found = reference ? resolveFeature(this.#features, reference) : [];
    return found.length === 1 ? found[0] : undefined;
  }

  async checkShared(fields: Field): Promise<void> {
    for (const [key, exclusive] of Object.entries(EXCLUSIVE)) {
      const value = exclusive(this.feature, fields);
      if (!value) continue;
      const others = (await this.#holders(key, value)).filter(({ folder }) => folder !== this.feature.folder);
      if (!others.length) continue;
      const message = `The \`${key}\` ${quoted(value)} is also that of ${listed(others.map(({ id }) => id))}.`;
      const more = { subject: value, identity: `${key} ${value}`, size: others.length };
      this.add(rules.ontology.sharedValue, fields.get(key), message, 'Give each feature its own.', more);
    }
  }

  /** An audit reads every feature anyway, and so groups them once. */
  async #holders(key: string, value: string): Promise<Feature[]> {
    const { dae, snapshot } = this;
    const groups = await snapshot.store.once(snapshot, dae.change.all ? key : `${key} ${value}`, async () => {
      const candidates = dae.change.all ? this.#features : await featuresMentioning(dae, snapshot, [value]);
      const values = new Map(
        await Promise.all(candidates.map(async (each) => [each, await fieldsOf(snapshot, each)] as const)),
      );
      return groupBy(candidates, (each) => EXCLUSIVE[key]?.(each, values.get(each)));
    });
    return groups.get(value) ?? [];
  }

  /** A roadmap that is kept elsewhere cannot be asked. */
  async checkRoadmap(reference: Field): Promise<void> {
    const items = reference.text ? await roadmapOf(this.dae, this.snapshot) : undefined;
    if (!items || items.some(({ id }) => id === reference.text)) return;
    const message = `\`roadmap_ref\` is ${reference.shown}, which is no item of the roadmap.`;
    this.add(rules.ontology.roadmap, reference, message, `Use an id from ${this.dae.roadmap}, or add the item.`);
  }

  async checkDecisions(references: Field[]): Promise<void> {
    for (const reference of references) {
      const text = reference.text ?? '';
      const number = /^(?:ADR[-_ ]?)?(\d+)/i.exec(nameOf(text))?.[1] ?? /^(?:ADR[-_ ]?)?(\d+)/i.exec(text)?.[1];
      const isPath = [text, pathIn(this.dae.root, text)].some((path) => this.snapshot.has(path));
      if (isPath || /^https?:/.test(text) || (await decisionsOf(this.dae, this.snapshot)).has(Number(number))) continue;
      const message = `\`relevant_adrs\` names ${reference.shown}, and there is no such decision record.`;
      const fix = 'Correct the number, or add the record to a folder such as docs/adr/.';
      // A name that is neither a number nor a path may be kept anywhere.
      const severity = number || text.endsWith('.md') ? 'error' : 'warning';
      this.add(shared.ontology.dangling, reference, message, fix, { subject: text, severity });
    }
  }
}
