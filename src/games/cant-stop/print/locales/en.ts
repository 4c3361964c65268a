export default {
  print: {
    needs: 'Four ordinary dice.',
    tokens: 'Eleven camps and five flags in each of four colours, and three climbers.',
    setUp: {
      pieces: 'Each player takes the camps and flags of one colour. The mountain starts empty.',
      first: 'Draw lots for who begins. The dice and the three climbers then pass to the left.',
    },
    turn: 'A turn',
    variant: '{{name}}: ',
    variants: 'Other ways to play',
  },
};
