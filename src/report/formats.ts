import type { Report } from '../finding.js';

export interface Reporter {
  render: (report: Report, style: { colour?: boolean }) => string | Promise<string>;
}

export const FORMATS: Record<string, () => Promise<Reporter>> = {
  text: () => import('./text.js'),
  json: () => import('./json.js'),
  markdown: () => import('./markdown.js'),
  sarif: () => import('./sarif.js'),
};
