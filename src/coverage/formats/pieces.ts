/** What `split` would give for the whole text, one piece at a time. */
export function* piecesOf(chunks: Iterable<string>, separator: string | RegExp): Generator<string> {
  let rest = '';
  for (const chunk of chunks) {
    rest += chunk;
    // A long piece is not searched again with each chunk. A separator that lies across two is found later.
    if (chunk.split(separator, 2).length === 1) continue;
    const pieces = rest.split(separator);
    rest = pieces.pop() as string;
    yield* pieces;
  }
  yield* rest.split(separator);
}
