export default {
  lab: {
    turn: 'round',
    turns_one: '{{count}} round',
    turns_other: '{{count}} rounds',
    turnsAxis: 'Rounds',
    order: {
      1: 'The first cop',
      2: 'The second cop',
      3: 'The third cop',
      4: 'The fourth cop',
      5: 'The fifth cop',
      6: 'The sixth cop',
      7: 'The seventh cop',
    },
    lead: 'The player with the most points is in the lead. That is looked at after each round. The first cop is drawn by lot, so turn order counts from them.',
    endings: 'These rules cannot loop. A game has stalled when it reaches the limit of 200 rounds.',
    allAct: 'Every demand gets delivered, and every answer and trade gets used.',
    demand: '{{items, list}} ({{points}} pts)',
    trades: { buy: 'Buying at a market', sell: 'Selling at a market' },
    parts: {
      demands: {
        title: 'Demands',
        about:
          'Of the games in which the Boss makes a demand, the share in which it is delivered, from the rarest up.',
      },
      choices: {
        title: 'Answers and trades',
        about:
          'Of the games with an interrogation or a visit to a market, the share in which someone chooses this.',
      },
    },
    landings: {
      title: 'Where gangsters go',
      about: 'How often each place is chosen for a robbery.',
    },
    topics: {
      answers: { title: 'Under the lamp', about: 'Each answer’s share of all that are given.' },
      busts: { title: 'Busted', about: 'How often a gangster who gives this answer is busted.' },
    },
  },
};
