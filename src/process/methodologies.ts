import { folderOf } from '../change/paths.js';
import { type Marker, rootOf } from '../change/roots.js';
import { manifestRoot } from '../policy/manifest.js';
import type { Methodology } from './model.js';

function marked(marker: Marker): Methodology['detect'] {
  return (change, snapshot) => rootOf(change, snapshot, marker);
}

export const METHODOLOGIES: readonly Methodology[] = [
  {
    name: 'DAE',
    detect: manifestRoot,
    load: () => import('./dae/reader.js'),
    loadRules: () => import('./dae/rules.js'),
  },
  {
    name: 'agentic-atdd',
    detect: marked({
      name: 'agentic-atdd stories',
      pattern: /\.atdd-pipeline\.json\0|specs\/[^/\0]+\/[^/\0]+\.feature\0/g,
      // Other tools keep Gherkin in `specs/` too.
      confirm: (snapshot, path) => path.endsWith('.json') || snapshot.has(`${folderOf(path)}/context.md`),
    }),
    load: () => import('./atdd/reader.js'),
    loadRules: () => import('./atdd/rules.js'),
  },
  {
    name: 'AGAD',
    detect: marked({ name: '.agad folder', pattern: /\.agad\/[^/\0]+\.json\0/gi }),
    load: () => import('./agad/reader.js'),
    loadRules: () => import('./agad/rules.js'),
  },
  {
    name: 'agentic-agile',
    async detect(change, snapshot) {
      const root = rootOf(change, snapshot, { name: 'sprints', pattern: /docs\/agents\/sprint-?\d+\/stories\.md\0/g });
      return root !== undefined && (await (await import('./agile/layout.js')).isAgile(snapshot, root))
        ? root
        : undefined;
    },
    load: () => import('./agile/reader.js'),
    loadRules: () => import('./agile/rules.js'),
  },
  {
    name: 'DAW',
    detect: marked({
      name: 'DAW documents',
      // The folders alone could be those of a digital audio workstation.
      pattern:
        /docs\/d[ad]w\/(prd|specs|security|reports)\/(PRD|(prd|fix|rca|spec|threat|tests|sast|verify)-[A-Z][A-Z\d]*-\d[^/\0]*)\.md\0|\.d[ad]w-installed\.json\0/g,
    }),
    load: () => import('./daw/reader.js'),
    loadRules: () => import('./daw/rules.js'),
  },
];
