export default {
  roomCode: 'Room code',
  entry: {
    phone: {
      title: 'Join a table',
      hint: 'Type the five letters on the TV, or on a friend’s screen.',
      go: 'Join',
      other: 'Use this screen as the TV',
    },
    tv: {
      title: 'Put a table on this screen',
      hint: 'Type the five letters beside the QR code on any player’s phone.',
      go: 'Show the table',
      other: 'Play on this device instead',
    },
    letters: 'Letters',
    erase: 'Erase',
    stray: 'Codes have no “{{letter}}”. They have no vowels, no Y and no digits.',
  },
  invite: {
    typeAt: 'Type it at <address/>',
    showOnTv: 'Show on a TV',
    onTheTv: 'In the TV’s browser, open <address/> and type the room code.',
    byCasting:
      'Or open the big screen here, and cast it or plug in a cable. It shows nobody’s hand.',
    open: 'Open the big screen',
  },
  join: { scan: 'Scan to join', orType: 'or go to <address/> and type', at: 'Join at <address/>' },
  lobby: {
    expected: 'on the way',
    expecting: 'Waiting for {{names, list}}.',
    latecomers: 'Waiting for a seat: {{names, list}}',
  },
  band: {
    waitingFor: 'Waiting for',
    played: 'Just played',
    paused: 'Paused',
    next: 'Up next: {{title}}',
    pickNext: 'Choose the next game on a phone.',
    away: 'away',
    standIn: 'a bot stands in',
    others: { away: 'Away: {{names, list}}', standIn: 'A bot plays for {{names, list}}' },
  },
  tools: {
    title: 'Screen',
    offer: 'Tap or press OK for full screen and sound',
    fullScreen: 'Full screen',
  },
  problems: {
    'bad-code': 'A room code has five letters.',
    'no-such-code': 'No table has that code. Check the letters, or ask for it again: codes expire.',
    'too-many-guesses':
      'Too many wrong codes have been tried. Wait up to ten minutes, or use the QR code or the link.',
  },
};
