import QRCode from 'qrcode';
import { InputError } from '../../engine/input-error.ts';
import { localUrl, networkUrl } from '../../server/addresses.ts';
import { startServer, type RunningServer, type ServerSettings } from '../../server/server.ts';
import type { StorageFlags } from '../settings.ts';
import { openStorage, placeOf } from '../storage.ts';

const ORPHAN_CHECK_MS = 250;

export interface ServeFlags extends ServerSettings, StorageFlags {
  readonly limit?: ServerSettings['limits'];
}

export async function serve(flags: ServeFlags): Promise<void> {
  const db = await openStorage(flags);
  const server = await startServer(db, { ...flags, limits: flags.limit }).catch(
    (error: unknown) => {
      throw listenRefusal(error, flags) ?? error;
    },
  );

  whenAskedToStop(() => void server.close().then(() => process.exit()));
  console.log(await greeting(server, flags));
}

function whenAskedToStop(stop: () => void): void {
  const asked = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, resolve);
    // npm passes a signal on only to its shell, which dies and would leave us running.
    const parent = process.ppid;
    if (process.env.npm_lifecycle_event !== 'start') return;
    setInterval(() => process.ppid !== parent && resolve(parent), ORPHAN_CHECK_MS);
  });
  void asked.then(stop);
}

function listenRefusal(error: unknown, { host, port }: ServeFlags): InputError | undefined {
  const otherPort = `choose another with --port ${port < 1024 || port === 65535 ? 8080 : port + 1}`;
  const otherHost = `${host} is not an address of this computer. Change --host, or leave it out.`;
  const messages: Record<string, string> = {
    EADDRINUSE: `Port ${port} is in use. Stop the program that has it, or ${otherPort}.`,
    EACCES: `You may not use port ${port}: ${otherPort}.`,
    EADDRNOTAVAIL: otherHost,
    ENOTFOUND: otherHost,
    EAI_AGAIN: otherHost,
    EINVAL: otherHost,
  };
  const message = messages[(error as NodeJS.ErrnoException).code ?? ''];
  return message === undefined ? undefined : new InputError('cannot-listen', message);
}

async function greeting({ address: bound }: RunningServer, flags: ServeFlags): Promise<string> {
  const shared = flags.publicUrl ?? networkUrl(bound.address, bound.port);
  const lines = [
    'Parlour is ready.',
    '',
    `  On this computer:  ${localUrl(bound.address, bound.port)}`,
    `  On other devices:  ${shared ?? 'out of reach; check the network, --host or --public-url'}`,
    `  Games are kept in: ${placeOf(flags)}`,
    '',
  ];
  if (shared && process.stdout.isTTY) {
    lines.push(await QRCode.toString(shared, { type: 'terminal', small: true }));
  }
  return lines.join('\n');
}
