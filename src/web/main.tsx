import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/nunito/wght.css';
import '../ui/theme.css';
import '../ui/controls.css';
import { createRoot } from 'react-dom/client';
import { catchLostFocus } from '../ui/keyboard-focus.ts';
import { unlockSound } from '../ui/sound.ts';
import { App } from './App.tsx';
import { followAppearance } from './appearance.ts';
import { startTranslating } from './i18n.ts';
import { keepInstallOffer } from './offline/install.ts';
import { unlessUpdating } from './offline/server-build.ts';
import { followUpdates } from './offline/updates.ts';

followAppearance();
catchLostFocus();
followUpdates();
keepInstallOffer();
addEventListener('click', unlockSound);
addEventListener('keydown', unlockSound);

const root = createRoot(document.getElementById('app')!, {
  onCaughtError: (error) => void unlessUpdating().then(() => console.error(error)),
});
void startTranslating().then(() => root.render(<App />));
