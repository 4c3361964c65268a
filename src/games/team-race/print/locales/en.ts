export default {
  print: {
    needs: 'One ordinary die.',
    tokens: 'A piece for each character, team badges, Doubles and Clumsies.',
    setUp: {
      teams: 'Form equal teams, and sit so that the teams alternate. Draw lots for the first seat.',
      characters:
        'Sort the characters by role, and leave out the Fun ones unless you want them. Each player draws one of their role, or chooses in seat order, and lays it face up with a team badge on it.',
      pieces: 'Put your characters’ pieces on the starting grid, which counts as square 1.',
      deck: 'Shuffle the deck, and deal each player {{hand}}. The first seat begins.',
      tokens:
        'A Double or a Clumsy lies in front of its player until it is used. When an ability gives one, take a token.',
    },
    play: 'How to play',
    rulings: 'Rulings on abilities',
    abilityOf: '{{title}} ({{names, list}}): ',
  },
};
