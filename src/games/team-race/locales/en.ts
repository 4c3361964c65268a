export default {
  title: 'Team Race',
  designer: '牙膏 (Yagao)',
  tagline: 'One wins for all',
  blurb:
    'Race up a toy track as a team. Your Core runs, your Support pushes, your Control trips the other side, and one move can set off five more.',
  facts: '2–12 players · about 15 minutes',
  setUp: 'Choose the teams and bots',
  credit:
    'Team Race is an untitled playtest, V0.1, by 牙膏 (Yagao). The title, the board, the mascots and their names are ours. Parlour is not affiliated with the designer.',
  bots: {
    random: { name: 'Random', about: 'Leaves every choice to chance, even whom to help.' },
    easy: {
      name: 'Easy',
      about: 'Looks after itself first, spends its cards at once and overlooks the arrows.',
    },
    normal: {
      name: 'Normal',
      about: 'Helps its leader, holds back yours, and saves Stand Firm for a hard blow.',
    },
    expert: {
      name: 'Expert',
      about:
        'Plans both of its actions, guesses at your hand and plays for its team’s best chance.',
    },
  },
  options: {
    teams: {
      title: 'Teams',
      2: '2 teams',
      3: '3 teams',
      4: '4 teams',
      hint: 'Teams are of equal size, and the first piece home wins for its team.',
    },
    characters: {
      title: 'Characters',
      random: 'Dealt',
      draft: 'Drafted',
      hint: 'A team of three has a Core, a Support and a Control. Who is which is drawn at the start.',
    },
    fun: {
      title: 'Fun characters',
      false: 'Without Fun',
      true: 'With Fun',
      hint: 'Three characters who play their own game. They are far from balanced.',
    },
  },
  asItIs: '{{text}}',
  onFaces: '{{by}} ({{faces}})',
  count: {
    cards_one: '{{count}} card',
    cards_other: '{{count}} cards',
    rows_one: '{{count}} row',
    rows_other: '{{count}} rows',
    squares_one: '{{count}} square',
    squares_other: '{{count}} squares',
  },
  roles: {
    core: { name: 'Core', about: 'Runs for the finish' },
    support: { name: 'Support', about: 'Helps its Core' },
    control: { name: 'Control', about: 'Holds back the other Core' },
    fun: { name: 'Fun', about: 'Plays its own game' },
  },
  cards: {
    withDistance: '{{name}} {{by}}',
    advance: { name: 'Advance', text: 'Move any one player {{by}}.' },
    setback: { name: 'Setback', text: 'Move any one player {{by}}.' },
    everyone: {
      name: 'Everyone Moves',
      text: 'Every player moves {{by}}, one by one, you first.',
    },
    double: { name: 'Double', text: 'A player’s next roll goes forward, back, forward.' },
    clumsy: { name: 'Clumsy', text: 'Another player skips their next turn.' },
    purify: { name: 'Purify', text: 'Wash away one Double or Clumsy, whoever has it.' },
    'stand-firm': { name: 'Stand Firm', text: 'When a rival moves you, cancel the move.' },
  },
  characters: {
    'core-1': 'Grip',
    'core-2': 'Dash',
    'core-3': 'Digit',
    'core-4': 'Bumper',
    'core-5': 'Zip',
    'core-6': 'Pouch',
    'support-1': 'Nudge',
    'support-2': 'Buddy',
    'support-3': 'Snooze',
    'support-4': 'Honey',
    'support-5': 'Heave',
    'support-6': 'Hopper',
    'control-1': 'Snag',
    'control-2': 'Bash',
    'control-3': 'Swipe',
    'control-4': 'Pinch',
    'control-5': 'Inky',
    'control-6': 'Boom',
    'fun-1': 'Seven',
    'fun-2': 'Homer',
    'fun-3': 'Mango',
  },
  // `ask` and `askNext` are an ability's first and second question. `house` is our ruling on it.
  abilities: {
    'core-1a': {
      title: 'Sticky Feet',
      text: 'A shift backward is divided by {{divisor}}, rounded in your favour.',
    },
    'core-1b': {
      title: 'Triple',
      text: 'You may take a Double as {{forwardRolls}} rolls forward, with a roll back between them.',
      ask: 'Take your Double as {{forwardRolls}} rolls forward?',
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
      ask: 'Roll again for a few more squares?',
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
      ask: 'Give a card away to move {{self}}?',
      house: 'The original says anyone, which we read as anyone else.',
    },
    'core-5a': {
      title: 'Slipstream',
      text: 'If you start your turn with another player in your row, move {{self}} without resolving.',
    },
    'core-5b': {
      title: 'Back Kick',
      text: 'When you roll {{faces, list(type: disjunction)}}, you may move a player {{choices, list(type: disjunction)}} and then yourself {{self}}.',
      ask: 'Move a player back, and yourself {{self}}?',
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
      text: 'Action, with {{hand}} or more cards: discard them all and go back {{back}} squares, if there are that many. Play goes on from another player of your choice, who gets a Double.',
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
      ask: 'You rolled {{face}}. Stay put, and move a player in your row back?',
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
  },
  causes: { die: 'the die', shift: 'the square’s shift', theirs: '{{name}}’s {{what}}' },
  luck: {
    faces: { title: 'Rolls', axis: 'The face of the die' },
    cards: { title: 'Cards drawn', axis: 'From the deck' },
  },
  log: {
    opening: 'The racers line up on square 1.',
    cast: '{{character}} joins the race.',
    turn: '{{name}}’s turn',
    skip: '{{name}} is Clumsy, and skips the turn.',
    play: '{{name}} plays {{what}}.',
    playOn: '{{name}} plays {{what}} on {{target}}.',
    ability: '{{name}} uses {{what}}.',
    abilityOn: '{{name}} uses {{what}} on {{target}}.',
    spend: '{{name}} pays with {{cards, list}}.',
    discard: '{{name}} discards {{cards, list}}.',
    show: '{{name}} shows {{cards, list}}.',
    roll: '{{name}} rolls {{face}}.',
    rollBack: '{{name}} rolls {{face}}, backward.',
    move: '{{name}} moves from {{from}} to {{to}}: {{cause}}.',
    stay: '{{name}} stays on {{to}}: {{cause}}.',
    standFirm: '{{name}} stands firm against {{cause}}!',
    cover: '{{name}} shields {{target}} from {{cause}}!',
    draw: '{{name}} draws {{cards, list}}.',
    give: '{{name}} gives {{to}} {{cards, list}}.',
    steal: '{{to}} takes {{cards, list}} from {{name}}.',
    overflow: '{{name}}’s hand is full, so {{card}} is discarded.',
    shuffle: 'The discards are shuffled into a new deck.',
    lay: '{{name}} gets a {{token}}.',
    lift: '{{name}}’s {{token}} is removed.',
    useDouble: '{{name}} takes the Double: forward and back by turns.',
    faceDown: '{{name}} lays a card face down.',
    turnRound: '{{name}} turns round for home.',
    moveCap: '{{name}}’s turn has too many moves, and ends here.',
    win: '{{name}} wins the race for the team!',
    moveBack: '{{name}} drops from {{from}} to {{to}}: {{cause}}.',
  },
  track: {
    start: 'Start',
    square: 'Square {{square}}: {{things, list}}.',
    about: 'The track: {{length}} squares, in rows of {{width}}',
  },
  roster: {
    title: 'The teams',
    racer: '{{who}}, {{role}}, is on square {{square}} with {{cards, list}}.',
    undrafted: '{{name}}, with no character yet.',
    has: '{{name}} has a {{token}}.',
    target: '{{name}}: from {{from}} to {{to}}',
    as: '{{name}} as {{character}}',
    homeward: '{{name}} has turned round for home.',
    laid: '{{name}} has {{cards, list}} face down.',
    stays: '{{name}}, on {{square}}',
  },
  position: {
    now: 'Now',
    turn: 'It is {{name}}’s turn.',
    leads: '{{name}} is nearest to winning, on square {{square}}.',
    you: 'You',
    youAre: 'You are {{character}}, {{role}} in the {{team}}.',
    youAreOn: 'You are on square {{square}}, with {{toGo}} to go.',
    youHave: 'You have a {{token}}.',
    youAreHomeward: 'You have turned round for home.',
    youHaveLaid: 'You have {{cards, list}} face down.',
    ahead: 'Within a roll',
    aheadIs: '{{steps}} ahead is square {{square}}: {{things, list}}.',
    plain: 'Only plain squares lie within a roll.',
    marks_one: '{{count}} question mark',
    marks_other: '{{count}} question marks',
    shiftOn: 'a shift on to {{to}}',
    shiftBack: 'a shift back to {{to}}',
    finish: 'the finish',
    youHold: 'You hold {{cards, list}}.',
    noCards: 'You hold no cards.',
    abilities: 'Your abilities',
    teams: { 0: 'Red team', 1: 'Blue team', 2: 'Yellow team', 3: 'Green team' },
    piles: 'The deck has {{deck}}, and the discards have {{discards}}.',
  },
  ask: {
    actions_one: 'Your turn. Play one more card, or roll.',
    actions_other: 'Your turn. Play up to {{count}} cards, then roll.',
    roll: 'Your turn. Roll the die.',
    card: '{{card}}: {{text}}',
    ability: '{{title}}: {{text}}',
    standFirm: '{{cause}} would take you from {{from}} to {{to}}.',
    clumsy: 'You are Clumsy. Purify it, or skip this turn.',
    waiting: {
      turn: '{{name}}’s turn',
      standFirm: 'Will {{name}} stand firm?',
      clumsy: '{{name}} is Clumsy…',
      ability: '{{name}} is thinking about {{title}}…',
      cast: '{{name}} is choosing a character.',
    },
  },
  tray: {
    hand: 'Your hand',
    noCards: 'Land on ? to draw cards',
    roll: 'Roll',
    rollDouble: 'Roll the Double',
    decline: 'No thanks',
    letIt: 'Let it be',
    skipTurn: 'Skip the turn',
    cancel: 'Back',
    play: 'Play',
    remove: 'Remove {{token}}',
    resolve: 'Resolve',
    noResolve: 'Don’t resolve',
    amount: 'How far',
    noStandFirm: 'No Stand Firm',
    noPurify: 'No Purify',
    landing: '{{name}} lands on {{square}}',
    touchPlayer: 'Choose a player',
    touchCard: 'Choose a card',
    touchAgain: 'Touch again to confirm',
    lettingGo: 'Letting it be…',
    title: 'Your move',
    drawing: 'you draw {{cards}}',
    idle: 'It can’t be played now.',
  },
  deck: {
    title: 'The cards',
    button: 'The deck has {{cards}}. See the discards.',
    inDeck:
      'The deck has {{cards}}. When it runs out, the discards are shuffled. Under each card is how many of its copies are discarded.',
    discarded: '{{gone}} of {{total}} discarded',
  },
  character: {
    youAre: 'You are {{character}}',
    gotIt: 'Got it',
    journey: 'The way to square {{square}}',
    notMoved: 'Still at the start.',
    faceDown: '{{cards}} face down',
    goal: '{{team}} team wins when one of you reaches {{last}}.',
    holds: 'In hand',
    hop: 'from {{from}} to {{to}}',
  },
  draft: {
    yours: 'Choose your character.',
    pick: 'Race as {{character}}',
  },
  standing: {
    title: 'Standing answers',
    about: 'The table answers for you, even while your phone sleeps. Nobody else sees these.',
    ask: 'Ask me',
    always: 'Always',
    never: 'Never',
    standFirm: 'Play Stand Firm',
    standFirmHint:
      'Among people, “Ask me” pauses for a few seconds whether or not you hold the card, so that it gives nothing away. The other two never pause, which others may notice.',
    leastLoss: 'Only if it saves at least this many squares',
    purify: 'Purify my own Clumsy',
    abilityHint: '“Always” picks the best target for your team, and never harms it on purpose.',
    auto: 'Auto',
    autoHint: 'Auto is 1 against bots or within {{near}} squares of the finish, and 2 otherwise.',
    pause: 'When I am asked out of turn',
    timed: 'A few seconds',
    wait: 'Wait for me',
    pauseHint:
      '“Wait for me” takes away the time limit. You then answer even without the card, so that the question gives nothing away.',
    hurry: 'This runs out in a few seconds. Press W to make the table wait.',
    notice:
      'Among people, some questions run out in a few seconds. Standing answers can make them wait for you.',
  },
  summary: { square: 'Square', helped: 'Help given', hindered: 'Harm done' },
  finale: '{{name}} is home!',
  rules: {
    goal: 'Be the first team with a piece at the finish, square {{length}}.',
    house: 'House ruling',
    disclaimer:
      'marks what we decided. The designer’s playtest spells out the characters, and leaves most of the rest unsaid. The designer has the last word.',
    steps: {
      cards: {
        title: 'Play cards',
        text: 'On your turn, play up to {{actions}} cards or action abilities. Touch a card, then a player: push a teammate on, or a rival back.',
      },
      roll: { title: 'Roll', text: 'Then roll the die and move that far.' },
      resolve: {
        title: 'Resolve the square',
        text: 'After a move, draw a card for each question mark, then follow the arrow, which is called a shift.',
      },
      standFirm: {
        title: 'Stand firm',
        text: 'When a rival moves you, a Stand Firm cancels it. You are asked only about the blows that matter: choose which under Standing answers.',
      },
      characters: {
        title: 'Use your character',
        text: 'Each has abilities of its own. Touch any player to read their card and see how they got where they are.',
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
    },
    hands: {
      title: 'Hands',
      limit:
        'Only you see your cards. You are dealt {{startingHand}} and can hold {{handLimit}}: you stop drawing at that, and a gift beyond it is lost to the discards.',
      gaining:
        'Only a draw sets off an ability about getting cards. Being given one or dealt one does not.',
      discards:
        'Once a card has done its work it joins the discards, which anyone may look through. A gift is seen by just the two of you, and you cannot throw a card away unprompted. When the deck runs out we shuffle the discards, and with none of those you go without.',
    },
    deck: {
      title: 'The deck',
      size: 'There are {{deck}} cards, most of which move a player.',
      double:
        'A Double makes a roll forward, back, forward, and a Triple adds one more back and forward. Each is rolled and resolved.',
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
      order:
        'Then come start abilities, up to {{actions}} cards or action abilities, the roll, and end abilities.',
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
  },
  sayings: {
    stop: 'Let’s slow down {{player}}.',
    pushMe: 'Give me a push!',
    pushYou: 'I can push you on.',
    saveCards: 'Save your cards.',
    noHelp: 'I can’t help just now.',
    safe: 'I have Stand Firm.',
    exposed: 'I have no Stand Firm.',
  },
};
