export default {
  title: 'Brim',
  designer: 'Parlour',
  tagline: 'Not a drop more',
  blurb: 'One die, three jars. Fill one exactly, and leave none for the next player.',
  facts: '2–4 players · about 5 minutes',
  setUp: 'Choose the rules and bots',
  credit: 'Brim is Parlour’s example game.',
  bots: {
    random: { name: 'Random', about: 'Pours anywhere.' },
    normal: { name: 'Normal', about: 'Looks one roll ahead.' },
  },
  options: {
    goal: { title: 'Points to win', note: '{{value}} points', hint: 'Five makes a longer game.' },
  },
  rules:
    'Roll the die, and pour that much into a jar. Exactly 10 scores a point, and more spills. Either empties the jar. The first to {{goal}} points wins.',
  jar: 'Jar {{jar}}: {{level}} of 10',
  log: {
    opening: '{{name}} goes first.',
    roll: '{{name}} rolls {{die}}.',
    pour: '{{name}} pours into jar {{jar}}.',
    fill: '{{name}} fills jar {{jar}}.',
    spill: '{{name}} spills jar {{jar}}.',
  },
};
