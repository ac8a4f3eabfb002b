// The way to the engine: here, over HTTP to `pentad serve`. The page with no server has its own.

/** @type {Transport} */
export async function* receive(name, body, { signal, query }) {
  const address = `/api/${name}${query ? `?${new URLSearchParams(query)}` : ''}`;
  let reader;
  try {
    const response = await fetch(address, { method: body ? 'POST' : 'GET', body, signal });
    reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read())
      yield chunk.value;
  } catch (cause) {
    throw new Error('Pentad does not answer. Is "pentad serve" still running?', { cause });
  } finally {
    await reader?.cancel().catch(() => {});
  }
}
