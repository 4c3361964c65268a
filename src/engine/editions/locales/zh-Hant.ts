export default {
  editionTitle: { original: '原版', named: '自訂版本：{{name}}', unnamed: '自訂版本' },
};
