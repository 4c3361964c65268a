import type { CardKind } from '../cards.ts';
import type { Role } from '../edition/types.ts';

export const NAVY = '#232a4a';
export const BLUE = '#1747c9';
export const GOLD = '#ffcd63';
export const GRASS = '#5cc653';

// As in `board/cards/cards.css`.
export const CARD_HUES: Record<CardKind, string> = {
  advance: '#12813d',
  setback: '#cf2f2b',
  everyone: '#ab5c00',
  double: '#1670c4',
  clumsy: '#8c6b00',
  purify: '#1670c4',
  'stand-firm': '#6050dc',
};

export const ROLE_HUES: Record<Role, string> = {
  core: '#c2410c',
  support: '#0c7a6b',
  control: '#5b3fc4',
  fun: '#b8237e',
};
