export default {
  title: 'Breddfull',
  designer: 'Parlour',
  tagline: 'Ikke en dråpe til',
  blurb: 'Én terning, tre krukker. Fyll en nøyaktig, og la ingen stå klar til neste spiller.',
  facts: '2–4 spillere · omtrent 5 minutter',
  setUp: 'Velg regler og roboter',
  credit: 'Breddfull er Parlours eksempelspill.',
  bots: {
    random: { name: 'Tilfeldig', about: 'Heller hvor som helst.' },
    normal: { name: 'Normal', about: 'Ser ett kast fram.' },
  },
  options: {
    goal: { title: 'Poeng for å vinne', note: '{{value}} poeng', hint: 'Fem gir et lengre spill.' },
  },
  rules:
    'Kast terningen, og hell så mye i en krukke. Nøyaktig 10 gir ett poeng, og mer renner over. Begge deler tømmer krukken. Førstemann til {{goal}} poeng vinner.',
  jar: 'Krukke {{jar}}: {{level}} av 10',
  log: {
    opening: '{{name}} begynner.',
    roll: '{{name}} kaster {{die}}.',
    pour: '{{name}} heller i krukke {{jar}}.',
    fill: '{{name}} fyller krukke {{jar}}.',
    spill: '{{name}} lar krukke {{jar}} renne over.',
  },
};
