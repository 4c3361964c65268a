export default {
  lab: {
    turn: 'tur',
    turns_one: '{{count}} tur',
    turns_other: '{{count}} turer',
    turnsAxis: 'Turer, for alle spillere',
    order: { 1: 'Første lag', 2: 'Andre lag', 3: 'Tredje lag', 4: 'Fjerde lag' },
    lead: 'Laget med brikken som har færrest felt igjen, leder. Det sjekkes etter hver runde.',
    endings:
      'En løkke er en tur som reglene avbryter etter 500 flytt. Et løp står fast når det har vart 50 runder mer enn banen har felt, eller nesten bare er løkker.',
    loop: 'I den første sendte {{causes, list}} brikker rundt og rundt på felt {{squares, list}}.',
    causes: { die: 'terningen', shift: 'pilene' },
    allAct: 'Alle evner og alle kort kommer i bruk.',
    ability: '{{ability}} ({{character}})',
    square: 'Felt {{square}}',
    seat: 'Plass {{seat}} (lag {{team}})',
    parts: {
      abilities: {
        title: 'Evner',
        about: 'Andelen av en figurs partier der evnen virker, med de sjeldneste først.',
      },
      cards: {
        title: 'Kort',
        about: 'Andelen partier der noen spiller kortet, med de sjeldneste først.',
      },
    },
    landings: {
      title: 'Der brikkene lander',
      about:
        'Banen fra nederst til venstre, med spørsmålstegn og piler. En brikke telles én gang per tur på hvert felt.',
    },
    topics: {
      finishers: {
        title: 'Hvem vinner for laget',
        about:
          'Plassen til brikken som avgjør løpet. Hvert lag har Kjerne først, så Støtte og så Kontroll.',
      },
    },
  },
};
