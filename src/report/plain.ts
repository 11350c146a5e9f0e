export const STEP_MARKS = { done: '✓', open: '✗', optional: '·' };

/** One line that a terminal, or the log of a GitHub runner, shows as it is. Never start a line with it. */
export function plain(text: string): string {
  return (
    text
      .replace(/[\t\n\r]+/g, ' ')
      .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`)
      // The runner obeys this old form of command anywhere in a line.
      .replaceAll('##[', '##\\[')
  );
}

/** A path as part of a URL, with nothing in it that Markdown would read. */
export function pathInUrl(path: string): string {
  const encoded = path.split('/').map(encodeURIComponent).join('/');
  return encoded.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
