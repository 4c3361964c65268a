// Requests are logged with their headers.
import { subscribe } from 'node:diagnostics_channel';

subscribe('http.server.request.start', ({ request }) => {
  console.error(JSON.stringify({ url: request.url, headers: request.headers }));
});
