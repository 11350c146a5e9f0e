const SHOWN = 3;
const QUOTED = 100;

/** Such as "a, b, c and 4 more". */
export function listed(names: readonly string[], shown = SHOWN): string {
  const parts = names.length > shown + 1 ? [...names.slice(0, shown), `${names.length - shown} more`] : names;
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}` : parts.join('');
}

/** On one line, and cut short. */
export function brief(text: string, most = QUOTED): string {
  const letters = [
    ...text
      .slice(0, 10 * QUOTED)
      .replace(/\s+/g, ' ')
      .trim(),
  ];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : letters.join('');
}

export function quoted(text: string): string {
  return `"${brief(text)}"`;
}
