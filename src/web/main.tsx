import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/nunito/wght.css';
import '../ui/theme.css';
import '../ui/controls.css';
import { createRoot } from 'react-dom/client';
import { unlockSound } from '../ui/sound.ts';
import { App } from './App.tsx';
import { followAppearance } from './appearance.ts';
import { startTranslating } from './i18n.ts';

followAppearance();
addEventListener('click', unlockSound);
addEventListener('keydown', unlockSound);

void startTranslating().then(() => createRoot(document.getElementById('app')!).render(<App />));
