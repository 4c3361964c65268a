export default {
  editionTitle: {
    original: 'Original edition',
    named: 'Custom edition: {{name}}',
    unnamed: 'Custom edition',
  },
};
