// The boards' art, for the print sets. Only the build's bundle for Node imports this.
import type { Album } from '../paper/pictures.ts';
import { album as cantStop } from './cant-stop/board/album.tsx';
import { album as gangstersDilemma } from './gangsters-dilemma/board/album.tsx';
import { album as teamRace } from './team-race/board/album.tsx';

export const ALBUMS: Readonly<Record<string, Album<Record<string, never>>>> = {
  'cant-stop': cantStop,
  'gangsters-dilemma': gangstersDilemma,
  'team-race': teamRace,
};
