export default {
  pageTitle: 'Lær {{title}}',
  subtitle: 'Ditt første spill',
  skip: 'Hopp til spill',
  menu: 'Leksjon og innstillinger',
  restart: 'Start på nytt',
  realGame: 'Ekte spill',
  coach: 'Veilederen din',
  progress: 'Framdrift i leksjonen',
  next: 'Neste',
  nudge: 'Det er lov i et ekte spill, men prøv min måte først.',
  ending: {
    title: 'Du er klar!',
    text: 'Herfra er ingenting avtalt på forhånd.',
    play_one: 'Spill mot en robot',
    play_other: 'Spill mot roboter',
    again: 'Ta leksjonen på nytt',
  },
};
