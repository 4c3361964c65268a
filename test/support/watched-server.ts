import { riggedServer } from './rigged-server.ts';

/** A rigged server whose log is kept, and whose metrics can be read by name. */
export async function watchedServer(settings = {}) {
  const log = [];
  const logTo = { write: (line) => log.push(JSON.parse(line)) };
  const server = await riggedServer({ logTo, ...settings });
  async function metrics() {
    const text = await (await fetch(`${server.url}/metrics`)).text();
    const samples = [...text.matchAll(/^(\w\S*) (\S+)$/gm)];
    return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
  }
  return { ...server, log, metrics };
}

export const refusal = (status, code) => ({ status, body: { error: { code } } });

export const PATIENTLY = { interval: 20, timeout: 30_000 };
