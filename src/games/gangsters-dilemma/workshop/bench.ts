import { anyBench } from '../../../ui/workshop/bench.ts';
import type { Edition } from '../edition/types.ts';
import { DemandsEditor } from './DemandsEditor.tsx';
import en from './locales/en.ts';
import nb from './locales/nb.ts';
import zhHans from './locales/zh-Hans.ts';
import zhHant from './locales/zh-Hant.ts';
import { MoneyEditor } from './MoneyEditor.tsx';

export const bench = anyBench<Edition>({
  parts: [
    { id: 'demands', icon: 'cards', fields: ['demands'], Editor: DemandsEditor },
    {
      id: 'money',
      icon: 'trophy',
      fields: ['winningScore', 'bribe', 'prices'],
      Editor: MoneyEditor,
    },
  ],
  words: { en, nb, 'zh-Hant': zhHant, 'zh-Hans': zhHans },
});
