export default {
  hint: 'Hint',
  ask: 'Be veilederen om et hint',
  notNow: 'Hint får du når du har et valg å ta',
  thinking: 'Veilederen tenker …',
  retry: 'Prøv igjen',
  lead: '{{move}}: ',
  mix: 'Det beste er å variere, så alle disse er gode valg.',
  share: '{{percent, number}} %',
  others_one: 'Ett til',
  others_other: '{{count}} til',
  setting: {
    title: 'Hint',
    off: 'Av',
    on: 'Tillatt',
    aboutOff: 'Ingen kan spørre veilederen når flere personer spiller.',
    aboutOn: 'Alle kan spørre veilederen. Resultatet viser hvem som gjorde det, og hvor ofte.',
  },
};
