// Serves the forms when there is no signal, from the caches that a form's page fills.
"use strict";

const PATIENCE_MS = 3000;

// The runtime's names change with its content, so a kept copy is always right. Anything else is
// fetched anew if the signal is good enough.
async function respond(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  if (!kept) return fetch(request);
  if (/\/runtime\.\w+\//.test(request.url)) return kept;
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fetch(request, { cache: "no-cache" }).catch(() => kept), tooSlow]);
}

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(respond(event.request)));
