// The edition at a table: how one is asked for, and how the log holds it only once.
import { shippedWith, type Edition, type Editions } from '../engine/editions/editions.ts';
import { isSame } from '../engine/editions/same.ts';
import type { GameBox } from '../engine/game-box.ts';
import type { Game } from '../engine/game.ts';
import { findName } from '../engine/names.ts';
import { editionsOf } from '../engine/parts.ts';
import type { Lobby, LobbyEntry } from './entries.ts';
import type { Situation } from './situation.ts';

/** A whole edition, the name of one that comes with Parlour, or `null` for the original. */
export type EditionRequest = object | string | null;

/** Checks what a host asks for. The original comes back as none, which a set-up takes to mean it. */
export async function readEdition(
  box: GameBox,
  given: EditionRequest,
  loadEditions?: (game: string) => Promise<Editions>,
): Promise<Edition | undefined> {
  if (given === null || isSame(given, box.game.edition)) return undefined;
  const editions = box.editions ?? (await loadEditions?.(box.game.id)) ?? editionsOf(box);
  const ours = shippedWith(editions);
  const edition =
    typeof given === 'string'
      ? ours[findName('edition', given, Object.keys(ours))]!
      : editions.read(given);
  return isSame(edition, editions.original) ? undefined : edition;
}

/** A set-up's or a record's edition, unless that is the original. */
export const unlessOriginal = (game: Game, edition: object | undefined): Edition | undefined =>
  isSame(edition, game.edition) ? undefined : (edition as Edition);

export const editionAt = ({ box, lobby }: Situation): Edition | undefined =>
  unlessOriginal(box.game, lobby.setup.edition);

const withEdition = (lobby: Lobby, edition: object | undefined): Lobby => ({
  ...lobby,
  setup: { ...lobby.setup, edition },
});

/** An edition is far larger than the rest of a lobby, and seldom changes. */
export function entryFor(lobby: Lobby, before: Lobby): LobbyEntry {
  const { edition } = lobby.setup;
  return edition && isSame(edition, before.setup.edition)
    ? { type: 'lobby', lobby: withEdition(lobby, undefined), keepsEdition: true }
    : { type: 'lobby', lobby };
}

export const lobbyAfter = ({ lobby, keepsEdition }: LobbyEntry, before: Lobby): Lobby =>
  keepsEdition ? withEdition(lobby, before.setup.edition) : lobby;
