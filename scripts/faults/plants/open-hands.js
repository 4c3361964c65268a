// Spectators are shown everyone's secrets.
import { GAMES } from '../../../dist/games/list.js';

for (const { game } of GAMES) {
  const { view, openView = (state) => view(state, null) } = game;
  game.view = (state, viewer) => (viewer === null ? openView(state) : view(state, viewer));
}
