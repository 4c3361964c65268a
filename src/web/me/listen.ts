import { MY_TABLES_NAMESPACE, type MyTablesMessages } from '../../table/turn-notice.ts';
import { playSound } from '../../ui/sound.ts';
import { language } from '../i18n.ts';
import { keepSocket } from '../socket.ts';
import { refreshMyTables } from './my-tables.ts';
import { notify } from './notifications.ts';
import { renewPush } from './push.ts';

/** Hears from the server about all the guest's tables. Returns a function that stops this. */
export function listen(): () => void {
  const { socket, close } = keepSocket<MyTablesMessages, object>(MY_TABLES_NAMESPACE, () => ({}));
  socket.on('changed', refreshMyTables);
  socket.on('turn', (notices) => {
    const notice = notices[language.get()];
    const isAtTable = location.pathname === `/t/${notice.table}`;
    // A table's own page has chimed already.
    if (!isAtTable) playSound('yourTurn');
    if (!isAtTable || document.hidden) notify(notice).catch(console.warn);
  });

  void renewPush();
  const stopRenewing = language.subscribe(() => void renewPush());
  return () => {
    stopRenewing();
    close();
  };
}
