export default {
  // The page reads these.
  title: 'Sandbox',
  toWorkshop: 'Back to the workshop',
  edition: { draft: 'Your draft', original: 'The original' },
  altered: 'Your draft has changed, so the set-up has been adjusted to fit it.',
  play: 'Try it',
  opening: 'The racers stand as you set them up.',
  setUp: 'Set-up',
  undo: 'Undo',
  again: 'Again from the start',
  problems: {
    'never-asked':
      'From here, turns go by and you are never asked anything. Change the set-up or the draft.',
  },
  deciding: {
    title: 'Who decides',
    you: 'You, for all',
    bots: 'You and bots',
    youHint: 'You answer for every seat, with every hand on show.',
    botsHint: 'You play the seat whose turn it is, and Normal bots play the others.',
  },
  dice: {
    title: 'Next dice',
    are: 'Next dice: {{dice, list}}',
    byChance: 'Next dice: by chance',
    hint: 'These come up first, whoever rolls, and then chance takes over. Touch one to take it away, or add one from below.',
    add: 'Add a {{face}}',
    remove: 'Take away the {{face}}',
  },

  seats: 'The racers, in order of play',
  seat: '{{name}}, {{team}}, on square {{square}}',
  racer: {
    character: 'Character: {{name}} ({{role}})',
    swap: 'Swap with {{character}}',
    hand: 'Hand: {{cards, list}}',
    deal: 'Deal cards',
    homeward: 'Turned',
    first: 'To play',
    hint: 'Touch a square to put {{name}} there.',
  },
  hand: {
    title: '{{name}}’s hand',
    hint: 'Touch a card above to put it back, or one below to deal it.',
    add: 'Deal {{card}}. {{left}} left',
    remove: 'Put back {{card}}',
    spare: 'The deck has too few of {{cards, list}}, so the sandbox adds spare copies.',
  },
  table: { title: 'The table', button: 'Table', teamSize: 'Players in a team' },
  readyMade: {
    title: 'Start over from',
    chain: 'A chain reaction',
    finish: 'A photo finish',
    start: 'The starting grid',
  },
};
