export default {
  coach: {
    alone: '單人挑戰時，勝率是粗略估計：你用的回合比專家少的機率。',
    untrained: '教練沒有針對這個版本訓練過，勝率僅供參考。',
    bothCaveats: '{{alone}}{{untrained}}',
    climbTwice: '在跑道 {{first}} 前進兩格',
    roll: {
      free: '怎麼擲都不會失手',
      little: '有 {{safe, number}}% 安全，而且沒什麼可損失的',
      threat: '有 {{safe, number}}% 安全，而且 {{name}} 快贏了，不能再保守',
      nearTop: '有 {{safe, number}}% 安全，而且跑道 {{column}} 只差一步登頂',
      odds_other: '有 {{safe, number}}% 安全，值得拿 {{count}} 格冒險',
      bold_other: '只有 {{safe, number}}% 安全，但只保住 {{count}} 格更不划算',
    },
    stop: {
      wins: '這樣就贏了',
      claims_other:
        '可完成跑道 {{columns, list(style: narrow)}}，再擲有 {{risk, number}}% 會失去它',
      risk_other: '有 {{risk, number}}% 會失手，不值得拿 {{count}} 格冒險',
    },
    climb: {
      wins: '接著停止就贏了',
      close: '差距很小，次佳的選擇幾乎一樣好',
      summit: '可登上跑道 {{column}} 的頂端',
      spare_other: '還能留下 {{count}} 位登山者',
      safer: '下一擲有 {{safe, number}}% 安全，而不是 {{otherSafe, number}}%',
      nearer: '跑道 {{column}} 最接近完成（{{space}}/{{top}}）',
      further: '以跑道長度來算，這樣前進最多',
      later: '對接下來的擲骰比較有利',
    },
  },
};
