// `ask` and `askNext` are an ability's first and second question. `house` is our ruling on it.
export default {
  'core-1a': {
    title: 'Sticky Feet',
    text: 'A shift backward is divided by {{divisor}}, rounded in your favour.',
  },
  'core-1b': {
    title: 'Triple',
    text: 'You may take a Double as {{forwardRolls}} forward, with a roll back between any two.',
    ask: 'Take your Double as {{forwardRolls}} forward?',
    house: 'You choose before the first die.',
  },
  'core-2a': {
    title: 'Sprint',
    text: 'When you roll {{faces, list(type: disjunction)}}: after resolving, move {{self}} without resolving.',
  },
  'core-2b': {
    title: 'Travel Light',
    text: 'On {{marks}} or more question marks you may draw just {{cards}} and ignore the shift.',
    ask: 'Draw just {{cards}} and ignore the shift?',
  },
  'core-3a': {
    title: 'Lucky Digit',
    text: 'When your roll is the last digit of your square, you may roll again for {{byFace, list(type: disjunction)}}, and choose whether that resolves.',
    ask: 'Roll again, for an extra move?',
    askNext: 'Should the square that you reach resolve?',
    house:
      'The square is the one that you rolled from. The extra move comes after resolving, is your own, and sets off no roll ability.',
  },
  'core-3b': {
    title: 'Round Number',
    text: 'When you arrive on a multiple of {{multiple}}, draw {{cards}}.',
  },
  'core-4a': {
    title: 'Padding',
    text: 'When another player’s targeted move moves you, draw {{cards}} for each square moved.',
    house:
      'Only the squares that you really move count. You draw even if another ability has already moved you on.',
  },
  'core-4b': {
    title: 'Hand-off',
    text: 'At the end of your turn you may give a card to another player, and move {{self}} without resolving.',
    text_still: 'At the end of your turn you may give a card to another player.',
    ask: 'Give a card away to move {{self}}?',
    ask_still: 'Give a card away?',
    house: 'The original says anyone, which we read as anyone else.',
  },
  'core-5a': {
    title: 'Slipstream',
    text: 'If you start your turn with another player in your row, move {{self}} without resolving.',
  },
  'core-5b': {
    title: 'Back Kick',
    text: 'When you roll {{faces, list(type: disjunction)}}, you may move a player {{choices, list(type: disjunction)}} and then yourself {{self}}.',
    ask: 'Move a player {{choices, list(type: disjunction)}}, and yourself {{self}}?',
    house: 'It comes after resolving.',
  },
  'core-6a': {
    title: 'Forager',
    text: 'One question mark gives you {{one}} of the deck’s cards, two give {{two}} and three give {{three}}.',
    house: 'The number for three question marks is ours.',
  },
  'core-6b': {
    title: 'Full Cheeks',
    text: 'For each card that the hand limit keeps you from drawing, move {{self}} without resolving.',
    house: 'Each is a move of its own.',
  },
  'support-1a': {
    title: 'Helping Trunk',
    text: 'When you roll from squares {{from}} to {{to}}, move {{fewer}} fewer and resolve, even if you stay put. Then move another player {{other}}.',
    askNext: 'Move another player {{other}}.',
  },
  'support-1b': {
    title: 'Fair Shares',
    text: 'When you draw with no more than {{hand}} in hand, draw {{cards}} more. You may give any of the new cards away.',
    askNext: 'Give one of your new cards away?',
  },
  'support-2a': {
    title: 'Guard Dog',
    text: 'You may play any card as a Stand Firm for another player. Then move {{self}}.',
    ask: 'Save {{victim}} from {{cause}}? It costs a card, and you move {{self}}.',
    house: 'You are asked after the target, and never about a move that you cause.',
  },
  'support-2b': {
    title: 'Fetch',
    text: 'Action, with {{hand}} or more cards: discard them all and go back {{back}}, if there are that many. Play goes on from another player of your choice, who gets a Double.',
    ask: 'Discard your hand and go back {{back}}. Who plays next, with a Double?',
    house:
      'A player who has a Double gets no second one. You lose your roll and any action left, you keep your own Double, and end-of-turn abilities still act.',
  },
  'support-3a': {
    title: 'Nap',
    text: 'You may skip your roll and stay put without resolving. Draw {{cards}} and move another player {{other}}.',
    ask: 'Skip your roll and draw {{cards}}. Who moves {{other}}?',
    house: 'You keep any Double.',
  },
  'support-3b': {
    title: 'Spring Clean',
    text: 'You may play any {{cards}} as a Purify. Then move {{self}}.',
    ask: 'Choose {{cards}} to play as a Purify.',
    house: 'It takes one action.',
  },
  'support-4a': {
    title: 'Piggyback',
    text: 'When you roll from below square {{below}}, you may give up a card to share the pips with one other player, however you like. You both resolve.',
    ask: 'Discard a card to share your {{face}} with another player?',
    askNext: 'How much of your roll do you give, and to whom?',
    house:
      'Both count as moves by the die, not targeted ones. You go first, and either of you may get nothing.',
  },
  'support-4b': {
    title: 'Elevenses',
    text: 'When any player ends their turn on a multiple of {{multiple}}, draw {{cards}}.',
    house: 'It is checked after Hand-off, and a skipped turn does not count.',
  },
  'support-5a': {
    title: 'Strong Arms',
    text: 'When you move another player, they go {{factor}} times as far.',
    house: 'Not with Everyone Moves. Here we depart from the original on purpose.',
  },
  'support-5b': {
    title: 'Pass It On',
    text: 'When you have played Everyone Moves, you may give that card to another player.',
    ask: 'Give the Everyone Moves card to another player?',
  },
  'support-6a': {
    title: 'Springboard',
    text: 'When you arrive in a higher row, you may move another player {{other}}, and then drop {{rows}} straight down, if there are that many.',
    ask: 'Move another player {{other}}, and drop {{rows}}?',
    house:
      'It works on anyone’s turn, and only on another player. The original does not make it a choice: here we depart from it on purpose.',
  },
  'support-6b': {
    title: 'All In',
    text: 'Action, with {{hand}} or more cards: play them all on one player, {{perAdvance}} for each Advance and {{perCard}} for each other card.',
    ask: 'Play your whole hand on one player. Who?',
    house: 'It is one move.',
  },
  'control-1a': {
    title: 'Ambush',
    text: 'When you roll {{faces, list(type: disjunction)}} and another player is on square {{from}} or beyond, you may move them {{other}}.',
    ask: 'Move a front runner {{other}}?',
    house: 'It comes after resolving.',
  },
  'control-1b': {
    title: 'Dirty Trick',
    text: 'Once your Purify has worked, you may turn it into a Clumsy and put it in front of someone.',
    ask: 'Lay your Purify before a player as a Clumsy?',
    house: 'It may go before any player who has no Clumsy, yourself too.',
  },
  'control-2a': {
    title: 'Charge',
    text: 'When you move another player back, you may make it {{factor}} times as far, or {{paidFactor}} times by discarding a card.',
    ask: '{{victim}} is to move {{distance}}. Make it ×{{factor}}, or discard a card for ×{{paidFactor}}?',
    house: 'Not with Everyone Moves. Here we depart from the original on purpose.',
  },
  'control-2b': {
    title: 'Reverse Gear',
    text: 'Any Advance of yours may go backward instead, just as far. Charge works on it too.',
    ask: 'Play this Advance as a Setback. On whom?',
  },
  'control-3a': {
    title: 'Pickpocket',
    text: 'Instead of drawing, you may take a random card from a player who is {{lead}} or more squares ahead.',
    ask: 'Give up drawing {{draw}}, and take one from a front runner?',
    house: 'You need room in your hand.',
  },
  'control-3b': {
    title: 'Tripwire',
    text: 'When you roll {{faces, list(type: disjunction)}}, you may move {{fewer}} fewer and then move a player {{other}}.',
    ask: 'Move {{fewer}} fewer, to move a player {{other}}?',
    askNext: 'Move a player {{other}}.',
  },
  'control-4a': {
    title: 'Nip',
    text: 'When you roll {{faces, list(type: disjunction)}}, you may move a player {{other}}.',
    ask: 'Move a player {{other}}?',
    house: 'It comes after resolving.',
  },
  'control-4b': {
    title: 'Tug of War',
    text: 'When you roll {{faces, list(type: disjunction)}}, you may move a player {{other}} and then yourself {{self}}.',
    ask: 'Move a player {{other}}, and yourself {{self}}?',
    house: 'It comes after resolving.',
  },
  'control-5a': {
    title: 'Long Arms',
    text: 'When a player is on the square straight above you, you may move them {{other}}. Straight below: the same, without resolving.',
    ask: '{{victim}} is within reach. Move them {{other}}?',
    house:
      'It takes an arrival, yours or theirs. With several in reach you decide on them seat by seat. No Stand Firm helps against it.',
  },
  'control-5b': {
    title: 'Ink Cloud',
    text: 'When you roll with another player in your row, you may stay put and move them {{byFace, list(type: disjunction)}}.',
    ask: 'You rolled {{face}}. Stay put, and move a player in your row {{onFace}}?',
    house: 'Your own square does not resolve.',
  },
  'control-6a': {
    title: 'Kaboom',
    text: 'Action, on square {{from}} or beyond: discard your hand, return to square 1 and move a player {{other}}.',
    ask: 'Discard your hand and return to the start. Who moves {{other}}?',
    house: 'An empty hand will do.',
  },
  'control-6b': {
    title: 'Bounce Back',
    text: 'Once a turn, when your roll leaves you below square {{below}}, you may move {{self}}.',
    ask: 'Move {{self}} more?',
    house: 'It comes after resolving.',
  },
  'fun-1a': {
    title: 'Seventh Wave',
    text: 'When you come to rest on a multiple of {{multiple}}, you may move {{self}}, and then every other player {{other}}, from the next seat on.',
    ask: 'Move {{self}}, and everyone else {{other}}?',
    house:
      'It is checked whenever you have changed square and taken any shift, even out of turn. It works once a turn: here we depart from the original on purpose.',
  },
  'fun-1b': {
    title: 'Me First',
    text: 'Your Advance and Setback cards only move you, forward by their distance.',
    ask: 'Move yourself forward with this card?',
    house: 'Everyone Moves plays as usual.',
  },
  'fun-1c': {
    title: 'Lucky Lap',
    text: 'When you arrive on square {{from}} or beyond, return to 1, fill your hand and lay the deck’s top card face down. You win with {{cards}} face down, and not at the finish.',
    house:
      'That the finish does not win is our reading. With no card left in the deck or the discards, none is laid.',
  },
  'fun-2a': { title: 'Extra Post', text: 'Whenever you draw, draw {{cards}} more.' },
  'fun-2b': {
    title: 'Special Delivery',
    text: 'You cannot play Advance cards. Action: show {{cards}} of that kind to give any player a Double. Then deal your whole hand to other players as you like.',
    ask: 'Choose {{cards}} of the Advance kind, and who gets a Double.',
    askNext: 'Deal out your hand: choose a card, and who gets it.',
  },
  'fun-2c': {
    title: 'Homeward',
    text: 'You turn round at square {{last}} and win on reaching 1. Forward is the way that you are going.',
    house:
      'You turn on touching the last square and stay turned, so a setback stops there. Whenever an ability asks how far ahead you are, the squares of the way home count too.',
  },
  'fun-3a': {
    title: 'Climber',
    text: 'When you roll {{upFace}}, go one row straight up instead. When you roll {{downFace}}, go one row down.',
    house: 'With no such row you move as usual.',
  },
  'fun-3b': {
    title: 'Swing',
    text: 'When you come to share a square, go one row up. Or else, when a player is straight above you, go one row down.',
    house:
      'It takes an arrival, yours or theirs, and only the next square up counts. With no such row nothing happens. Reaching the last square this way wins.',
  },
};
