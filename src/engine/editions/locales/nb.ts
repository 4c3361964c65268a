export default {
  editionTitle: {
    original: 'Originalutgave',
    named: 'Egen utgave: {{name}}',
    unnamed: 'Egen utgave',
  },
};
