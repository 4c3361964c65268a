export default {
  differences: {
    winningScore_one: 'Du trenger {{count}} poeng for å vinne, ikke {{was}}.',
    winningScore_other: 'Du trenger {{count}} poeng for å vinne, ikke {{was}}.',
    bribe: 'En bestikkelse koster ${{count}}, ikke ${{was}}.',
    buy: 'En vare koster ${{count}} på et marked, ikke ${{was}}.',
    sell: 'En vare selges for ${{count}} på et marked, ikke ${{was}}.',
    plus: '{{some}} + {{more}}',
    demand_one: '{{cost}} ({{count}} poeng)',
    demand_other: '{{cost}} ({{count}} poeng)',
    worth_one: 'Verdt {{count}} poeng, ikke {{was}}: {{things, list}}.',
    worth_other: 'Verdt {{count}} poeng, ikke {{was}}: {{things, list}}.',
    recast: 'Sjefen krever {{now}}, ikke {{was}}.',
    added: 'Sjefen krever også {{things, list}}.',
    dropped: 'Sjefen krever ikke lenger {{things, list(type: disjunction)}}.',
  },
};
