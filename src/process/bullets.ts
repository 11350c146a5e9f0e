import type { Line } from './markdown.js';

export interface Bullet {
  line: number;
  /** Without its mark, and with the indented lines that continue it. */
  text: string;
  indent: number;
  /** The nearest heading above it. */
  heading?: Line;
}

const BULLET = /^(\s*)(?:[-*+•]|\d{1,4}[.)])\s+(.*)/;

/** The list items outside code fences. */
export function bulletsOf(lines: Line[]): Bullet[] {
  const bullets: Bullet[] = [];
  let heading: Line | undefined;
  let open: Bullet | undefined;
  for (const line of lines) {
    const [, space, text = ''] = line.fence ? [] : (BULLET.exec(line.text) ?? []);
    if (line.heading) heading = line;
    if (space !== undefined) {
      open = { line: line.number, text: text.trim(), indent: space.length, heading };
      bullets.push(open);
    } else if (open && !line.fence && /^\s+\S/.test(line.text)) open.text += ` ${line.text.trim()}`;
    else open = undefined;
  }
  return bullets;
}
