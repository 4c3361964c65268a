export default {
  oneDevice: 'One device',
  place: {
    title: 'Games with bots or on one device',
    device: 'On this device',
    server: 'On the server',
    hints: {
      device: 'New games need no network, and stay in this browser.',
      server: 'New games need the network, and can go to a TV or another device.',
    },
  },
  app: {
    install: 'Install Parlour',
    byMenu: 'To install it, look for “Install” or “Add to Home Screen” in the browser’s menu.',
    saving: { title: 'Packing the games…', about: 'Parlour will soon work with no network.' },
    ready: { title: 'Ready to play offline', about: 'Every game is kept on this device.' },
    failed: {
      title: 'Not ready to play offline',
      about: 'This browser couldn’t keep the app. Reload to try again.',
    },
    insecure: {
      title: 'Installing needs HTTPS or localhost',
      about: 'At this address Parlour can’t be kept for offline play. Everything else works.',
    },
  },
  problems: {
    'workshop-offline': 'The workshop needs the server. Connect, and try again.',
    'friends-need-network':
      'Inviting friends needs the server, which can’t be reached. Check the connection, or play on one device.',
    'no-such-table-here': 'This game is kept in the browser where it began. Open it there.',
    'weights-missing':
      'This bot needs a connection the first time. Normal plays in its place until there is one.',
    'coach-missing':
      'The coach needs a connection the first time. After that it works offline too.',
    'bad-name': 'That name can’t be used. Try another.',
    'storage-full': 'This device has no room to save the game. Free some space and try again.',
    'storage-blocked':
      'This browser won’t let Parlour save games. Allow site data for this address and try again.',
    'storage-newer': 'A newer Parlour has saved these games. Close its other tabs and reload.',
  },
};
