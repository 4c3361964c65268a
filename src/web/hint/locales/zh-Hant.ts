export default {
  hint: '提示',
  ask: '請教練給個提示',
  notNow: '輪到你做選擇時才有提示',
  thinking: '教練正在思考…',
  retry: '再試一次',
  lead: '{{move}}：',
  mix: '最好的打法是輪換著來，以下哪一種都可以。',
  share: '{{percent, number}}%',
  others_other: '其他 {{count}} 種',
  setting: {
    title: '提示',
    off: '關閉',
    on: '允許',
    aboutOff: '真人對局時，誰都不能問教練。',
    aboutOn: '人人都可以問教練。結果會寫明誰用了幾次。',
  },
};
