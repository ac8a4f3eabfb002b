// Fetches the engine, and has the browser keep the whole page for use without a network.

/** The build fills this in, here and in service_worker.js. */
const RELEASE = '@RELEASE@';
const ENGINE = `pentad.wasm?${RELEASE}`;

/** The service worker fetches the rest. The engine is too large to fetch twice. @param {ArrayBuffer} engine */
async function keep(engine) {
  const cache = await caches.open(`pentad ${new URL('.', location.href)} ${RELEASE}`);
  if (!(await cache.match(ENGINE))) await cache.put(ENGINE, new Response(engine));
  await navigator.serviceWorker.register('service_worker.js');
}

export async function fetchEngine() {
  const response = await fetch(ENGINE);
  if (!response.ok) throw new TypeError(`${ENGINE}: ${response.status}`);
  const engine = await response.arrayBuffer();
  // Without HTTPS, or in some private windows, the page works but is not kept.
  keep(engine).catch(() => {});
  return engine;
}
