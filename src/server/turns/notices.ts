import { LANGUAGES, type Language } from '../../engine/language.ts';
import { findGame } from '../../games/list.ts';
import type { TurnNotice } from '../../table/turn-notice.ts';
import type { Turn } from './turn-watch.ts';

// The server words a notice, since a closed browser has no catalogue loaded.
const TITLES: Record<Language, { game: string; lobby: string }> = {
  en: { game: 'Your turn', lobby: 'A table is waiting for you' },
  'zh-Hant': { game: '輪到你了', lobby: '大家在等你' },
  'zh-Hans': { game: '轮到你了', lobby: '大家在等你' },
  nb: { game: 'Din tur', lobby: 'Et bord venter på deg' },
};

export type Notices = Record<Language, TurnNotice>;

export async function noticesOf({ table, guest, listing }: Turn): Promise<Notices> {
  const tag = `${table} ${Date.now()}`;
  const others = listing.players.filter((player) => player.guest && player.guest !== guest);

  const noticeIn = async (language: Language): Promise<[Language, TurnNotice]> => {
    const game = (await findGame(listing.game).catalogue(language)).title as string;
    const company = new Intl.ListFormat(language).format(others.map(({ name }) => name));
    const title = TITLES[language][listing.stage === 'lobby' ? 'lobby' : 'game'];
    return [language, { table, tag, title, body: `${game} · ${company}` }];
  };
  return Object.fromEntries(await Promise.all(LANGUAGES.map(noticeIn))) as Notices;
}
