export default {
  lab: {
    turn: 'turn',
    turns_one: '{{count}} turn',
    turns_other: '{{count}} turns',
    turnsAxis: 'Turns, of all players',
    order: {
      1: 'The first player',
      2: 'The second player',
      3: 'The third player',
      4: 'The fourth player',
    },
    lead: 'The player who is furthest up their best columns, as many as it takes to win, is in the lead. That is looked at after each round.',
    endings:
      'These rules cannot loop. A game has stalled when it has gone on for about 10,000 rolls.',
    allAct: 'Every column gets claimed.',
    column: 'Column {{column}}',
    space: 'Column {{column}}, space {{space}}',
    bust: 'Turns that end in a bust',
    parts: {
      columns: {
        title: 'Columns',
        about: 'The share of games in which someone claims the column, from the rarest up.',
      },
    },
    landings: { title: 'Where climbers go', about: 'How often a climber reaches each space.' },
    topics: {
      winners: {
        title: 'The winner’s columns',
        about:
          'How often each column is one of those that win the game. With heights that match the dice, these are alike.',
      },
      turns: { title: 'Risk', about: 'How often a player rolls once too many.' },
    },
  },
};
