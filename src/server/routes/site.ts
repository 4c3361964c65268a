import type { AddressInfo } from 'node:net';
import { z } from 'zod';
import { GAMES } from '../../games/list.ts';
import { networkUrl } from '../addresses.ts';
import { gamesAnswer } from '../schemas.ts';
import type { App, Context } from './context.ts';

export function addSiteRoutes(app: App, { publicUrl, disabledGames }: Context): void {
  const offered = GAMES.filter(({ game }) => !disabledGames.includes(game.id));
  app.get('/api/games', {
    schema: {
      summary: "The games, with their bots and options. An option's first value is its default.",
      response: { 200: gamesAnswer },
    },
    handler: () =>
      offered.map(({ game, bots, standing }) => ({
        id: game.id,
        options: game.options,
        bots: Object.keys(bots),
        standing: standing?.settings,
      })),
  });

  app.get('/api/addresses', {
    schema: {
      summary: 'Where other devices can reach this server, for invites.',
      response: {
        200: z.object({ public: z.string().nullable(), network: z.string().nullable() }),
      },
    },
    handler() {
      if (publicUrl) return { public: publicUrl, network: null };
      // Asked each time, since a laptop changes networks.
      const { address, port } = app.server.address() as AddressInfo;
      return { public: null, network: networkUrl(address, port) };
    },
  });
}
