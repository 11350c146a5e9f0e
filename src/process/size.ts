import { Unreadable } from '../finding.js';

/** Real documents stay under a tenth of this. */
const MAX_DOCUMENT = 2 ** 20;

/** For a document whose ranges of ids are expanded, which can multiply it. */
export function refuseOversized(text: string, file: string): void {
  if (text.length > MAX_DOCUMENT) throw new Unreadable(file, 'it is larger than the limit of 1 MB');
}
