import { anyBench } from '../../../ui/workshop/bench.ts';
import type { Edition } from '../edition/types.ts';
import { hasOwnFun } from './cast-edits.ts';
import { CastEditor } from './CastEditor.tsx';
import { DeckEditor } from './DeckEditor.tsx';
import en from './locales/en.ts';
import nb from './locales/nb.ts';
import zhHans from './locales/zh-Hans.ts';
import zhHant from './locales/zh-Hant.ts';
import { RulesEditor } from './RulesEditor.tsx';
import { TrackEditor } from './TrackEditor.tsx';

export const bench = anyBench<Edition>({
  parts: [
    { id: 'track', icon: 'flag', fields: ['track'], Editor: TrackEditor },
    { id: 'cast', icon: 'friends', fields: ['characters'], Editor: CastEditor },
    { id: 'deck', icon: 'cards', fields: ['deck'], Editor: DeckEditor },
    {
      id: 'rules',
      icon: 'book',
      fields: ['startingHand', 'handLimit', 'actions', 'exactFinish', 'shiftsResolve'],
      Editor: RulesEditor,
    },
  ],
  words: { en, nb, 'zh-Hant': zhHant, 'zh-Hans': zhHans },
  optionsFor: (edition) => ({ fun: hasOwnFun(edition) }),
});
