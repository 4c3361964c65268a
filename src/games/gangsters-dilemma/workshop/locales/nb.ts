export default {
  parts: { demands: 'Krav', money: 'Innsats' },
  wants: {
    count: 'Sjefen har {{count}} krav',
    title: 'Et krav',
    new: 'Nytt krav',
    in: 'Med i spillet',
    out: 'Utelatt',
    points: 'Poeng',
    cash: 'Penger',
  },
  money: {
    winningScore: 'Poeng for å vinne',
    bribe: 'En bestikkelse',
    buy: 'Kjøpe en vare',
    sell: 'Selge en vare',
  },
};
