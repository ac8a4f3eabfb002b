// A plain static host for the page that needs no server. It keeps the page in a subfolder.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const FOLDER = '/games/pentad/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** With these, a page may share memory between its workers. */
export const ISOLATING = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** `served` lists the files that it has sent, and `change` may be set to rewrite them. */
export async function startHost(root, headers = {}) {
  const host = { served: [], change: (name, content) => content };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://host').pathname;
    const name = path.slice(FOLDER.length) || 'index.html';
    const content = path.startsWith(FOLDER) && (await readFile(join(root, name)).catch(() => null));
    if (!content) return response.writeHead(404).end();
    host.served.push(name);
    const type = TYPES[extname(name)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, ...headers }).end(host.change(name, content));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.stop = () => (server.close(), server.closeAllConnections());
  return host;
}
