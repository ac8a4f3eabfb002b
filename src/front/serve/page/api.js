// The engine, behind the server's JSON API. Aborting a request cancels its search.

/** @typedef {{ signal?: AbortSignal, query?: Record<string, string> }} Options */

/** @param {string} name @param {object | undefined} body @param {Options} options */
async function* receive(name, body, { signal, query }) {
  const address = `/api/${name}${query ? `?${new URLSearchParams(query)}` : ''}`;
  const content = body instanceof Blob ? body : JSON.stringify(body);
  let reader;
  try {
    const response = await fetch(address, { method: body ? 'POST' : 'GET', body: content, signal });
    reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read())
      yield chunk.value;
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error('Pentad does not answer. Is "pentad serve" still running?', { cause });
  } finally {
    await reader?.cancel().catch(() => {});
  }
}

/**
 * The lines of an answer, as they arrive.
 * @template {keyof Endpoints} E
 * @param {E} name
 * @param {object} [body]
 * @param {Options} [options]
 * @returns {AsyncGenerator<Endpoints[E]>}
 */
export async function* stream(name, body, options = {}) {
  let rest = '';
  for await (const text of receive(name, body, options)) {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) {
      options.signal?.throwIfAborted();
      const value = JSON.parse(line);
      if (value.error) throw new Error(value.error);
      yield value;
    }
  }
}

/**
 * The last line of an answer.
 * @template {keyof Endpoints} E
 * @param {E} name
 * @param {object} [body]
 * @param {Options} [options]
 * @returns {Promise<Endpoints[E]>}
 */
export async function ask(name, body, options) {
  let last;
  for await (const line of stream(name, body, options)) last = line;
  if (!last) throw new Error('Pentad gave no answer.');
  return /** @type {Endpoints[E]} */ (last);
}

export const info = await ask('info');
