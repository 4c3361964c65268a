export default {
  lab: {
    turn: 'tur',
    turns_one: '{{count}} tur',
    turns_other: '{{count}} turer',
    turnsAxis: 'Turer, for alle spillere',
    order: { 1: 'Første spiller', 2: 'Andre spiller', 3: 'Tredje spiller', 4: 'Fjerde spiller' },
    lead: 'Den som er kommet lengst i sine beste kolonner, så mange som trengs for å vinne, leder. Det sjekkes etter hver runde.',
    endings:
      'Disse reglene kan ikke gå i løkke. Et parti står fast når det har vart i rundt 10 000 kast.',
    allAct: 'Alle kolonner blir tatt.',
    column: 'Kolonne {{column}}',
    space: 'Kolonne {{column}}, felt {{space}}',
    bust: 'Turer som ender med fall',
    parts: {
      columns: {
        title: 'Kolonner',
        about: 'Andelen partier der noen tar kolonnen, med de sjeldneste først.',
      },
    },
    landings: { title: 'Der klatrerne går', about: 'Hvor ofte en klatrer når hvert felt.' },
    topics: {
      winners: {
        title: 'Vinnerens kolonner',
        about:
          'Hvor ofte hver kolonne er blant dem som vinner partiet. Med høyder som passer til terningene, er de like.',
      },
      turns: { title: 'Risiko', about: 'Hvor ofte en spiller kaster én gang for mye.' },
    },
  },
};
