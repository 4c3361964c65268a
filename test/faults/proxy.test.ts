import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Proxy } from '../../scripts/faults/site/proxy.js';

/** Both ends of one connection through a proxy. */
async function connection() {
  const [proxy, listener] = [await Proxy.open(), createServer().listen(0, '127.0.0.1')];
  onTestFinished(() => (proxy.close(), void listener.close()));
  if (!listener.listening) await once(listener, 'listening');
  proxy.target = listener.address().port;
  const caller = connect(Number(proxy.address.split(':')[1]), '127.0.0.1');
  const [server] = await once(listener, 'connection');
  return { caller, server, link: [...proxy.links][0] };
}

test('a request that is held back arrives in order, after its caller has gone', async () => {
  const { caller, server, link } = await connection();
  link.holdRequests(100);
  caller.write('com');
  await once(link.ends[0], 'data');
  link.holdRequests(0);
  await once(caller.end('mit').resume(), 'close');
  expect(await text(server)).toBe('commit');
});

test('a connection that loses its answers still delivers requests', async () => {
  const { caller, server, link } = await connection();
  link.loseAnswers();
  caller.write('commit');
  expect(String(await once(server, 'data'))).toBe('commit');
  server.write('done');
  await once(link.ends[1], 'data');
  link.cut();
  expect(await text(caller)).toBe('');
});
