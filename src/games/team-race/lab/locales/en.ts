export default {
  lab: {
    turn: 'turn',
    turns_one: '{{count}} turn',
    turns_other: '{{count}} turns',
    turnsAxis: 'Turns, of all players',
    order: { 1: 'The first team', 2: 'The second team', 3: 'The third team', 4: 'The fourth team' },
    lead: 'The team whose best piece has the fewest squares to go is in the lead. That is looked at after each round.',
    endings:
      'A loop is a turn that the rules cut off after 500 moves. A race has stalled when it has had 50 rounds more than the track has squares, or is little else than loops.',
    loop: 'In the first, {{causes, list}} kept pieces going round squares {{squares, list}}.',
    causes: { die: 'the die', shift: 'shifts' },
    allAct: 'Every ability and every card comes into play.',
    ability: '{{ability}} ({{character}})',
    square: 'Square {{square}}',
    seat: 'Seat {{seat}} (team {{team}})',
    parts: {
      abilities: {
        title: 'Abilities',
        about: 'The share of a character’s games in which the ability acts, from the rarest up.',
      },
      cards: {
        title: 'Cards',
        about: 'The share of games in which someone plays the card, from the rarest up.',
      },
    },
    landings: {
      title: 'Where pieces land',
      about:
        'The track from the bottom left, with its question marks and shifts. A piece counts once a turn on each square.',
    },
    topics: {
      finishers: {
        title: 'Who wins it for the team',
        about:
          'The seat whose piece ends the race. Each team seats its Core first, then its Support, then its Control.',
      },
    },
  },
};
