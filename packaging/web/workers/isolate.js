/* The service worker. It adds the two headers that threads need, for a host that cannot send them.
 * It keeps no copy of anything. */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @param {Request} request */
async function isolated(request) {
  /* The page names the folder of its release, so an old copy of it would name one that is gone. */
  const response = await fetch(request, { cache: 'no-cache' });
  if (response.type === 'opaqueredirect')
    return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  return new Response(response.body, { status: response.status, headers });
}

worker.addEventListener('install', () => worker.skipWaiting());

/* Only the game's own page needs the headers, as its workers are made from blobs and inherit them.
 * Other pages in and under its folder are left as they are. */
worker.addEventListener('fetch', event => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.mode === 'navigate' &&
      origin + pathname.replace(/index(\.html)?$/, '') === worker.registration.scope)
    event.respondWith(isolated(event.request));
});
