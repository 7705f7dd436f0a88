/** Past the largest board or result, so that only a peer that never ends its line meets it. */
const LONGEST_LINE = 256 * 1024 * 1024;

/** The data of each server-sent event. Not `readline`, which also ends a line at U+2028 inside JSON. */
export async function* eventData(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (unfinished.length > LONGEST_LINE) throw new RangeError('The event is too long.');
    for (const line of lines) if (line.startsWith('data: ')) yield line.slice('data: '.length);
  }
}
