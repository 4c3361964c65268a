export default {
  lab: {
    turn: 'runde',
    turns_one: '{{count}} runde',
    turns_other: '{{count}} runder',
    turnsAxis: 'Runder',
    order: {
      1: 'Første politi',
      2: 'Andre politi',
      3: 'Tredje politi',
      4: 'Fjerde politi',
      5: 'Femte politi',
      6: 'Sjette politi',
      7: 'Sjuende politi',
    },
    lead: 'Den som har flest poeng, leder. Det sjekkes etter hver runde. Første politi trekkes, så rekkefølgen telles derfra.',
    endings:
      'Disse reglene kan ikke gå i løkke. Et parti står fast når det når grensen på 200 runder.',
    allAct: 'Alle krav blir levert, og alle svar og handler blir brukt.',
    demand: '{{items, list}} ({{points}} p.)',
    trades: { buy: 'Kjøp på et marked', sell: 'Salg på et marked' },
    parts: {
      demands: {
        title: 'Krav',
        about:
          'Av partiene der Sjefen stiller et krav, andelen der det blir levert, med de sjeldneste først.',
      },
      choices: {
        title: 'Svar og handler',
        about:
          'Av partiene med et avhør eller et besøk på et marked, andelen der noen velger dette.',
      },
    },
    landings: { title: 'Der gangsterne drar', about: 'Hvor ofte hvert sted velges til et ran.' },
    topics: {
      answers: { title: 'Under lampen', about: 'Hvert svars andel av alle som gis.' },
      busts: { title: 'Tatt', about: 'Hvor ofte en gangster som gir dette svaret, blir tatt.' },
    },
  },
};
