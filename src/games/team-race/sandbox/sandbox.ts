import { anySandbox } from '../../../ui/sandbox.ts';
import type { Edition } from '../edition/types.ts';
import type { TeamRace } from '../types.ts';
import { Editor } from './Editor.tsx';
import { featuring } from './fit.ts';
import en from './locales/en.ts';
import nb from './locales/nb.ts';
import zhHans from './locales/zh-Hans.ts';
import zhHant from './locales/zh-Hant.ts';
import { fit } from './ready-made.ts';
import { isFormality, open, wantsDie, type RaceSituation } from './situation.ts';

export const sandbox = anySandbox<TeamRace, RaceSituation, Edition>({
  words: { en, nb, 'zh-Hant': zhHant, 'zh-Hans': zhHans },
  fit,
  featuring,
  open,
  wantsDie,
  isFormality,
  Editor,
});
