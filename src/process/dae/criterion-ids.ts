const ID = /^AC[-‐‑– ]?0*(\d{1,6})((?:\.\d{1,3})?[a-z]?)(?![a-z\d])/i;
/** What joins the ends of a range. Straight after dots or an en dash, the second may be a bare number. */
const RANGE_JOINT = /^(?: ?(?:to|through|\.{2,3}|[…–—-]) ?(?=AC)|(?:\.{2,3}|[…–])(?=\d))/i;
/** "AC-1 — AC-3 does not apply" is a remark. */
const AFTER_RANGE = /^\)? ?(?:$|[,+&:(—–-]|and )/;

export interface LeadingId {
  /** In its standard spelling. */
  id: string;
  number: number;
  /** The text after it. */
  rest: string;
}

/** The id that a text opens with. */
export function leadingId(text: string): LeadingId | undefined {
  const [whole, number, suffix = ''] = ID.exec(text) ?? [];
  if (!whole) return undefined;
  return { id: `AC-${number}${suffix.toLowerCase()}`, number: Number(number), rest: text.slice(whole.length) };
}

/** The last id of a range, from the text after its first. */
export function rangeEnd(rest: string): LeadingId | undefined {
  const joint = RANGE_JOINT.exec(rest)?.[0];
  const end = joint === undefined ? undefined : leadingId(rest.slice(joint.length).replace(/^(?=\d)/, 'AC-'));
  return end && AFTER_RANGE.test(end.rest) ? end : undefined;
}

/** A heading without the symbol or the section's number before its id. */
export function withoutOrnament(title: string): string {
  return title.replace(/^\W*(?:\d{1,3}(?:\.\d{1,3})*[.)]? )?/, '');
}
