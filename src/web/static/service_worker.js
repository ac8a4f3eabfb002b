// Keeps one release of the page whole, and serves it without asking the network.
// A newer one is fetched in the background, and takes over once the page's tabs are closed.

/** The build fills these in. */
const RELEASE = '@RELEASE@';
const FILES = '@FILES@'.split(' ');

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the page may be on the same host. */
const PREFIX = `pentad ${worker.registration.scope} `;

/** A host may have sent a file by way of a redirect, which a browser would refuse for a page. @param {Cache} cache @param {string} name */
async function keep(cache, name) {
  if (await cache.match(name)) return;
  const response = await fetch(name, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  await cache.put(name, new Response(response.body, response));
}

async function install() {
  const cache = await caches.open(PREFIX + RELEASE);
  await Promise.all([...FILES, `pentad.wasm?${RELEASE}`].map((name) => keep(cache, name)));
}

async function activate() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + RELEASE) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  const name = address.pathname.endsWith('/') ? new URL('index.html', address) : address;
  const cache = await caches.open(PREFIX + RELEASE);
  return (await cache.match(name, { ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
