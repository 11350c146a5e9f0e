import { manifestRoot } from '../policy/manifest.js';
import type { Methodology } from './model.js';

export const METHODOLOGIES: readonly Methodology[] = [
  {
    name: 'DAE',
    detect: manifestRoot,
    load: () => import('./dae/reader.js'),
    loadRules: () => import('./dae/rules.js'),
  },
];
