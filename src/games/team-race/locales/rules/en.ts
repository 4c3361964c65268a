export default {
  goal: 'Be the first team with a piece at the finish, square {{length}}.',
  exactGoal: 'Be the first team with a piece that lands exactly on the finish, square {{length}}.',
  house: 'House ruling',
  disclaimer:
    'marks what we decided. The designer’s playtest spells out the characters, and leaves most of the rest unsaid. The designer has the last word.',
  steps: {
    cards: {
      title: 'Play cards',
      text_zero:
        'There are no actions in a turn, so a card is played only in answer to something, or through an ability.',
      text_one: 'On your turn, play one card or action ability.',
      text_other: 'On your turn, play up to {{count}} cards or action abilities.',
      onScreen: '{{text}} Touch a card, then a player: push a teammate on, or a rival back.',
    },
    roll: { title: 'Roll', text: 'Then roll the die and move that far.' },
    resolve: {
      title: 'Resolve the square',
      text: 'After a move, draw a card for each question mark, then follow the arrow, which is called a shift.',
      chained:
        'After a move, draw a card for each question mark, then follow the arrow, which is called a shift. Resolve the square that it leads to as well.',
    },
    standFirm: {
      title: 'Stand firm',
      text: 'When a rival moves you, a Stand Firm cancels it.',
      onScreen:
        '{{text}} You are asked only about the blows that matter: choose which under Standing answers.',
    },
    characters: {
      title: 'Use your character',
      text: 'Each has abilities of its own.',
      onScreen: '{{text}} Touch any player to read their card and see how they got where they are.',
    },
  },
  setUp: {
    title: 'Teams and the track',
    teams:
      'Every team has as many players as the next, and wins together as soon as one of them is home.',
    seats:
      'There are 2 to 4 teams of 1 to 4, and at most 12 players. Teams take turns round the table. The draft and play go in seat order, and no character appears twice.',
    roles:
      'A team’s first player is its Core, the second its Support, the third its Control, and a fourth may be anything. If the table wants Fun characters, anyone but the Core may be one.',
    track:
      'The track winds upward in rows of {{width}}. Where its question marks and shifts lie is our design.',
    finish: 'Everyone starts on 1 and never goes below it. The finish needs no exact roll.',
    exactFinish:
      'Everyone starts on 1 and never goes below it. The finish must be reached exactly: a piece that would pass it, by any kind of move, bounces back by the squares left over.',
  },
  hands: {
    title: 'Hands',
    limit_zero:
      'Only you see your cards. You start with none and can hold {{handLimit}}: you stop drawing at that, and a gift beyond it is lost to the discards.',
    limit_one:
      'Only you see your cards. You are dealt {{count}} card and can hold {{handLimit}}: you stop drawing at that, and a gift beyond it is lost to the discards.',
    limit_other:
      'Only you see your cards. You are dealt {{count}} and can hold {{handLimit}}: you stop drawing at that, and a gift beyond it is lost to the discards.',
    gaining:
      'Only a draw sets off an ability about getting cards. Being given one or dealt one does not.',
    discards:
      'Once a card has done its work it joins the discards, which anyone may look through. A gift is seen by just the two of you, and you cannot throw a card away unprompted. When the deck runs out we shuffle the discards, and with none of those you go without.',
  },
  deck: {
    title: 'The deck',
    size: 'There are {{deck}} cards, most of which move a player.',
    sizeAlone: 'The deck has {{cards}}.',
    double:
      'A Double makes a roll forward, back, forward, and a Triple goes on in the same way for as many rolls as it names. Each is rolled and resolved.',
    meanings:
      'All the counts are ours, and so are the meanings of the cards that the original only names.',
    tokens:
      'Doubles do not stack on a player, and nor do Clumsies. Purify needs something to wash away. When an ability grants a Double, no card leaves the deck for it.',
    everyone:
      'Everyone Moves is not an Advance or a Setback. It is a targeted move for all but its player.',
  },
  turn: {
    title: 'A turn',
    clumsy:
      'If you are Clumsy you may Purify it first, at no cost in actions. If not, it is discarded and you skip the whole turn.',
    order_zero: 'Then come start abilities, the roll, and end abilities.',
    order_one:
      'Then come start abilities, one card or action ability if you like, the roll, and end abilities.',
    order_other:
      'Then come start abilities, up to {{count}} cards or action abilities, the roll, and end abilities.',
    rolls: 'Roll abilities apply to each forward roll, and you choose after seeing the die.',
  },
  move: {
    title: 'A move',
    sources: 'A move comes from the die, the ground, yourself, or a player who targets you.',
    self: 'Aiming a card or ability at yourself makes it your own move, not a targeted one. Every move resolves, except where a card says otherwise.',
    standFirm:
      'Abilities change the distance first. Then a move targeted from outside your team can be cancelled by Stand Firm, and does not resolve. Costs stay paid, and the rest of the ability still happens.',
    arrival:
      'If the piece changed square, arrival abilities act one at a time, starting with the current player and going round the table. Each plays out in full before the next is checked.',
    resolve:
      'Unless they moved the piece on, it then resolves: first its draw, and then, if it has not been moved meanwhile, its shift. Where a shift ends, nothing resolves. Off the square and back counts as moved on.',
    chained:
      'Unless they moved the piece on, it then resolves: first its draw, and then, if it has not been moved meanwhile, its shift. The square where a shift ends resolves in its turn, so one shift can lead to another. Off the square and back counts as moved on.',
    still:
      'A move that changes no square is no arrival, but resolves if it otherwise would. One that is cut short at square 1 arrives there.',
    loops:
      'In one turn, an arrival ability does not move the same target again while every piece stands where it stood. A turn ends if it passes {{moveCap}} moves.',
  },
  abilities: {
    title: 'Reading a character',
    may: '“May” and actions are your choice. The rest just happens.',
    timing:
      'Which abilities are actions is our ruling, and so is “after resolving”, except for Sprint. It means when everything that the roll set off is over.',
    player:
      '“A player” is anyone, teammates and yourself too. Where a card says “another”, it may be our reading.',
    scaling:
      'On a track of another length, the squares named on cards scale with it. For Piggyback, Kaboom, Bounce Back and Lucky Lap the original gives them as fixed squares.',
  },
  keys: {
    card: 'Choose a card',
    confirm: 'Roll, or confirm',
    pass: 'Decline',
    back: 'Go back a step',
    skip: 'Skip ahead',
    around: 'Move among cards or players',
    roll: 'Roll',
    wait: 'Make questions wait for me',
    answers: 'Standing answers',
  },
};
