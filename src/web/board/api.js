// The engine, behind the server's JSON API. Aborting a request cancels its search.

/** @typedef {{ signal?: AbortSignal, query?: Record<string, string> }} Options */

const POLL_MS = 500;

/** @type {(() => void)[]} */
const returnListeners = [];
let isAway = false;
/** The server hangs up on a larger body, which would look as if it had stopped. */
let mostBytes = Infinity;

/** @param {() => void} listener runs when a server that had stopped answers again */
export const onReturn = (listener) => void returnListeners.push(listener);

async function awaitReturn() {
  if (isAway) return;
  isAway = true;
  do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  while (!(await ask('info').catch(() => null)));
  isAway = false;
  for (const listener of returnListeners) listener();
}

/** @param {string} name @param {object | undefined} body @param {Options} options */
async function* receive(name, body, { signal, query }) {
  const address = `/api/${name}${query ? `?${new URLSearchParams(query)}` : ''}`;
  const content = body instanceof Blob ? body : JSON.stringify(body);
  if (new Blob([content ?? '']).size > mostBytes)
    throw new Error(`this is over the server’s limit of ${mostBytes >> 20} MiB`);
  let reader;
  try {
    const response = await fetch(address, { method: body ? 'POST' : 'GET', body: content, signal });
    reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read())
      yield chunk.value;
  } catch (cause) {
    signal?.throwIfAborted();
    void awaitReturn();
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
  options?.signal?.throwIfAborted();
  if (!last) throw new Error('Pentad gave no answer.');
  return /** @type {Endpoints[E]} */ (last);
}

export const info = await ask('info');
mostBytes = info.limits.file_bytes;
