export default {
  open: 'Skriv ut',
  title: 'Skriv ut og spill',
  about: 'Brettet, brikkene og reglene i én PDF, til å klippe ut og spille ved et ekte bord.',
  language: 'Språk',
  paper: { title: 'Papir', a4: 'A4', letter: 'Letter' },
  backs: { title: 'Kortbaksider', without: 'Nei', with: 'Ja' },
  ink: { title: 'Blekk', full: 'Alle farger', save: 'Spar blekk' },
  download: 'Last ned PDF-en',
  making: 'Lager PDF-en …',
  actualSize: 'Skriv ut i faktisk størrelse (100 %), ikke tilpasset siden.',
  done: 'PDF-en ligger i nedlastingene dine. Skriv den ut i faktisk størrelse (100 %).',
  problems: {
    offline:
      'Det er serveren som lager PDF-en, og den svarer ikke. Sjekk forbindelsen og prøv igjen.',
    'printer-busy': 'Serveren er opptatt med andre PDF-er. Prøv igjen om noen sekunder.',
    'too-fast': 'Det ble mange PDF-er på en gang. Prøv igjen om et minutt.',
    'bad-edition': 'Denne utgaven har en feil, så den kan ikke skrives ut.',
    unknown: 'PDF-en kunne ikke lages. Prøv igjen.',
  },
};
