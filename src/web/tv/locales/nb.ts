export default {
  roomCode: 'Romkode',
  entry: {
    phone: {
      title: 'Bli med ved et bord',
      hint: 'Skriv de fem bokstavene på TV-en eller på skjermen til en venn.',
      go: 'Bli med',
      other: 'Bruk denne skjermen som TV',
    },
    tv: {
      title: 'Vis et bord på denne skjermen',
      hint: 'Skriv de fem bokstavene ved QR-koden på telefonen til en av spillerne.',
      go: 'Vis bordet',
      other: 'Spill på denne enheten i stedet',
    },
    letters: 'Bokstaver',
    erase: 'Slett',
    stray: 'Ingen koder har «{{letter}}». De består bare av konsonanter fra B til Z.',
  },
  invite: {
    typeAt: 'Skriv den inn på <address/>',
    showOnTv: 'Vis på en TV',
    onTheTv: 'Åpne <address/> i nettleseren på TV-en, og skriv inn romkoden.',
    byCasting: 'Eller åpne storskjermen her, og cast den eller bruk kabel. Den viser ingens kort.',
    open: 'Åpne storskjermen',
  },
  join: {
    scan: 'Skann for å bli med',
    orType: 'eller gå til <address/> og skriv',
    at: 'Bli med på <address/>',
  },
  lobby: {
    expected: 'på vei',
    expecting: 'Venter på {{names, list}}.',
    latecomers: 'Venter på plass: {{names, list}}',
  },
  band: {
    waitingFor: 'Venter på',
    played: 'Spilte nettopp',
    paused: 'Pause',
    next: 'Neste spill: {{title}}',
    pickNext: 'Velg neste spill på en telefon.',
    away: 'borte',
    standIn: 'en robot spiller',
    others: { away: 'Borte: {{names, list}}', standIn: 'En robot spiller for {{names, list}}' },
  },
  tools: {
    title: 'Skjerm',
    offer: 'Trykk på skjermen eller OK for fullskjerm og lyd',
    fullScreen: 'Fullskjerm',
  },
  problems: {
    'bad-code': 'En romkode har fem bokstaver.',
    'no-such-code':
      'Ingen bord har den koden. Sjekk bokstavene, eller be om den på nytt: Koder utløper.',
    'too-many-guesses':
      'For mange gale koder er prøvd. Vent i opptil ti minutter, eller bruk QR-koden eller lenken.',
  },
};
