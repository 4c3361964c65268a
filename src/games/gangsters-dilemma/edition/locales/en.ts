export default {
  differences: {
    winningScore_one: 'It takes {{count}} point to win, not {{was}}.',
    winningScore_other: 'It takes {{count}} points to win, not {{was}}.',
    bribe: 'A bribe costs ${{count}}, not ${{was}}.',
    buy: 'A good costs ${{count}} at a market, not ${{was}}.',
    sell: 'A good sells for ${{count}} at a market, not ${{was}}.',
    plus: '{{some}} + {{more}}',
    demand_one: '{{cost}} ({{count}} point)',
    demand_other: '{{cost}} ({{count}} points)',
    worth_one: 'Worth {{count}} point, not {{was}}: {{things, list}}.',
    worth_other: 'Worth {{count}} points, not {{was}}: {{things, list}}.',
    recast: 'The Boss demands {{now}}, not {{was}}.',
    added: 'The Boss also demands {{things, list}}.',
    dropped: 'The Boss no longer demands {{things, list(type: disjunction)}}.',
  },
};
