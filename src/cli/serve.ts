import type { Command } from 'commander';
import { wholeNumber } from './arguments.ts';
import { readLimits, readNames, readOrigin, readProxies } from './serve/flags.ts';
import type { ServeFlags } from './serve/run.ts';
import { databaseUrlSetting, dataSetting, setting } from './settings.ts';

const EXAMPLES = `
Examples:
  parlour serve                              for everyone on this network
  parlour serve --port 3000 --data ~/games
  parlour serve --host 127.0.0.1 --public-url https://games.example.org --trust-proxy 1
  parlour serve --limit sockets-an-address=5000 --log-level info
  npm start -- --port 3000                   the same flags, from a clone`;

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('host tables and the web app')
    .addOption(setting('--host <host>', 'the address to listen on').default('0.0.0.0'))
    .addOption(
      setting('--port <n>', 'the port, or 0 for any free one')
        .default(8080)
        .argParser(wholeNumber(0, 65535)),
    )
    .addOption(setting('--public-url <url>', 'the address that invites give').argParser(readOrigin))
    .addOption(dataSetting())
    .addOption(
      databaseUrlSetting('a PostgreSQL database that several nodes can share, in place of --data'),
    )
    .addOption(setting('--limit <name=value>', 'change a limit; repeatable').argParser(readLimits))
    .addOption(
      setting('--trust-proxy <hops|addresses>', 'whose X-Forwarded-* headers count').argParser(
        readProxies,
      ),
    )
    .addOption(
      setting('--disable-game <id>', 'open no new tables of a game; repeatable').argParser(
        readNames,
      ),
    )
    .addOption(
      setting('--log-level <level>', 'info adds each request')
        .choices(['silent', 'error', 'warn', 'info'])
        .default('warn'),
    )
    .addOption(setting('--metrics-token <token>', 'what opens /metrics to other computers'))
    .addHelpText('after', EXAMPLES)
    .action(async (flags: ServeFlags) => {
      // Loaded late, so that the other commands start quickly.
      const { serve } = await import('./serve/run.ts');
      await serve(flags);
    });
}
