import { copies } from '../../../paper/lists.ts';
import type { Board, PrintSet } from '../../../paper/print-set.ts';
import { captioned } from '../../../paper/tokens.ts';
import type { Words } from '../../../paper/words.ts';
import { TOKENS } from '../cards.ts';
import type { Edition, Track } from '../edition/types.ts';
import { MAX_SEATS } from '../seats.ts';
import { rowOf } from '../track.ts';
import { catalogue } from './catalogue.ts';
import { characterCards, pieceOf } from './characters.ts';
import { BLUE, CARD_HUES, GRASS, NAVY } from './colours.ts';
import { deckCards } from './deck.ts';
import { picture } from './pictures.ts';
import { rulesOf } from './rules.ts';

const TEAMS = [0, 1, 2, 3];
const LARGEST_TEAM = 4;
/** The least room for a square, in points. The track then grows to fill its pages. */
const SQUARE = 76;

const boardOf = (track: Track, t: Words): Board => ({
  isLandscape: false,
  pagesFor: ({ width, height }) => ({
    columns: Math.ceil(((track.width + 0.5) * SQUARE) / width),
    // The starting grid takes a row, and so does the grass above the finish.
    rows: Math.ceil((rowOf(track, track.length) + 3) / Math.floor(height / SQUARE)),
  }),
  draw(pen, size, { rows }) {
    if (!pen.isSavingInk) {
      pen.rectangle(size, { fill: GRASS });
      pen.picture(picture('meadow', {}), size);
    }
    const start = t('track.start').toUpperCase();
    pen.picture(picture('track', { track, size, pagesDown: rows, start }), size);
  },
});

export const printSet: PrintSet<Edition> = {
  catalogue,
  contents: (edition, t, typesetter) => ({
    colour: BLUE,
    cover: picture('cover', {}),
    emblem: picture('driver', { character: 'core-2' }),
    rules: rulesOf(edition, t),
    board: boardOf(edition.track, t),
    tokens: [
      ...Object.keys(edition.characters).map((id) => pieceOf(edition, id, t)),
      ...TEAMS.flatMap((team) =>
        copies(
          LARGEST_TEAM,
          captioned(picture('team', { team }), t(`position.teams.${team}`), NAVY),
        ),
      ),
      ...TOKENS.flatMap((kind) =>
        copies(
          MAX_SEATS,
          captioned(picture('card', { kind }), t(`cards.${kind}.name`), CARD_HUES[kind]),
        ),
      ),
    ],
    cards: [...characterCards(edition, t, typesetter), ...deckCards(edition, t)],
  }),
};
