import { anyBench } from '../../../ui/workshop/bench.ts';
import type { Edition } from '../edition/types.ts';
import en from './locales/en.ts';
import nb from './locales/nb.ts';
import zhHans from './locales/zh-Hans.ts';
import zhHant from './locales/zh-Hant.ts';
import { MountainEditor } from './MountainEditor.tsx';

export const bench = anyBench<Edition>({
  parts: [{ id: 'mountain', icon: 'tent', fields: ['heights'], Editor: MountainEditor }],
  words: { en, nb, 'zh-Hant': zhHant, 'zh-Hans': zhHans },
});
