export default {
  parts: { demands: 'Demands', money: 'Stakes' },
  wants: {
    count: 'The Boss has {{count}} demands',
    title: 'A demand',
    new: 'New demand',
    in: 'In the game',
    out: 'Left out',
    points: 'Points',
    cash: 'Cash',
  },
  money: {
    winningScore: 'Points to win',
    bribe: 'A bribe',
    buy: 'Buying a good',
    sell: 'Selling a good',
  },
};
