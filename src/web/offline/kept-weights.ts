// The service worker's side of weights: they are large, so it keeps only those that have been used.

const CACHE = 'parlour-weights';
const WEIGHTS = /([^/]+\.weights)-[^/]+\.js$/;

export const isWeights = (url: string): boolean => WEIGHTS.test(url);

/** The same in every build. */
const nameOf = (url: string): string | undefined => WEIGHTS.exec(url)?.[1];

export async function fetchAndKeep(request: Request): Promise<Response> {
  const kept = await caches.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // With no room to keep them, they still serve for now.
  if (response.ok) await keep(request, response.clone()).catch(() => {});
  return response;
}

const keep = async (request: Request, response: Response): Promise<void> =>
  (await caches.open(CACHE)).put(request, response);

async function keptWeights(): Promise<readonly Request[]> {
  return (await caches.has(CACHE)) ? (await caches.open(CACHE)).keys() : [];
}

/** Fetches a new build's version of all that is kept, so that an update takes no bot away. */
export async function renewWeights(paths: readonly string[]): Promise<void> {
  const used = (await keptWeights()).map(({ url }) => nameOf(url));
  const wanted = paths.filter((path) => used.includes(nameOf(path)));
  await Promise.allSettled(wanted.map((path) => fetchAndKeep(new Request(path))));
}

export async function dropWeightsExcept(paths: readonly string[]): Promise<void> {
  for (const request of await keptWeights()) {
    const isCurrent = paths.some((path) => request.url.endsWith(path));
    if (!isCurrent) await (await caches.open(CACHE)).delete(request);
  }
}
