import { InputError } from '../../engine/input-error.ts';
import { findGame } from '../../games/list.ts';
import { localUrl, networkUrl } from '../../server/addresses.ts';
import { failureOf } from '../../server/failures.ts';
import { startServer, type RunningServer, type ServerSettings } from '../../server/server.ts';
import { withDefaults } from '../../server/settings.ts';
import { fileProblem } from '../files.ts';
import type { StorageFlags } from '../settings.ts';
import { openStorage, placeOf } from '../storage.ts';
import { stopWhenAsked } from './stopping.ts';

export interface ServeFlags extends ServerSettings, StorageFlags {
  readonly limit?: ServerSettings['limits'];
  readonly disableGame?: readonly string[];
}

export async function serve(flags: ServeFlags): Promise<void> {
  const disabledGames = flags.disableGame?.map((name) => findGame(name).game.id);
  const settings = withDefaults({ ...flags, limits: flags.limit, disabledGames });
  // A log on a full disk, or one whose reader has gone, must not end the games.
  process.stderr.on('error', () => {});

  const db = await openStorage(flags);
  const server = await startServer(db, settings).catch((error: unknown) => {
    throw listenRefusal(error, flags) ?? storageRefusal(error, flags) ?? error;
  });
  // Node would print all that the error carries, such as a row of the database.
  process.on('uncaughtException', (error) => {
    server.report(error);
    process.exit(1);
  });

  stopWhenAsked(server, settings.limits['drain-seconds']);
  console.log(await greeting(server, flags));
}

function storageRefusal(error: unknown, flags: ServeFlags): InputError | undefined {
  const { code } = failureOf(error);
  if (code === 'server-error') return undefined;
  return new InputError(code, `Cannot keep games in ${placeOf(flags)}: ${fileProblem(error)}.`);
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
  const { code = '', hostname = host } = error as NodeJS.ErrnoException & { hostname?: string };
  // The database's name can fail to resolve too.
  const message = hostname === host ? messages[code] : undefined;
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
    const { default: QRCode } = await import('qrcode');
    lines.push(await QRCode.toString(shared, { type: 'terminal', small: true }));
  }
  return lines.join('\n');
}
