export default {
  print: {
    needs: 'No dice. If loot or cash runs out, anything at hand will stand in for it.',
    tokens: 'Loot, cash, signs for closed locations, and a score marker for each player.',
    setUp: {
      players:
        'Each player takes the nine cards of one colour, ${{PLAYER_STARTING_CASH}} and one gin, and puts their gangster on 0 of the score track.',
      city: 'Put ${{LOCATION_STARTING_CASH}} on each location. The other loot and cash are the supply.',
      demands:
        'Shuffle the demands, and lay {{FACE_UP_DEMANDS}} face up beside the Boss. Draw lots for the first cop, who takes the cop’s card.',
      compact:
        'To play with five locations, cover location 5 with the card that shows all four goods, and leave out location 6.',
    },
    round: 'A round',
    secrets:
      'To choose a location or an answer, lay its card face down. Turn them together when everyone has chosen, and take them back after the round.',
    takings: 'Gains ${{cash}} a round',
    trade: 'One trade: buy for ${{buy}}, or sell for ${{sell}}',
    answers: {
      talk: 'You loot if someone is silent and nobody else talks. Otherwise you are busted.',
      silent: 'You loot if nobody talks. Otherwise you are busted.',
      bribe: 'Pay the cop ${{bribe}}, if you have it. You keep your loot and take nothing.',
    },
    cop: {
      title: 'The cop',
      text: 'Lay two location cards, and patrol both. After the round, pass this card to the left.',
    },
    ours: {
      title: 'Goods and demands',
      text: 'Which goods each location has, and what each demand asks for, are as the board and the cards show.',
    },
  },
};
