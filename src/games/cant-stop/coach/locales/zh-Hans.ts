export default {
  coach: {
    alone: '单人挑战时，胜率是粗略估计：你用的回合比专家少的概率。',
    untrained: '教练没有针对这个版本训练过，胜率仅供参考。',
    bothCaveats: '{{alone}}{{untrained}}',
    climbTwice: '在跑道 {{first}} 前进两格',
    roll: {
      free: '怎么掷都不会失手',
      little: '有 {{safe, number}}% 安全，而且没什么可损失的',
      threat: '有 {{safe, number}}% 安全，而且 {{name}} 快赢了，不能再保守',
      nearTop: '有 {{safe, number}}% 安全，而且跑道 {{column}} 只差一步登顶',
      odds_other: '有 {{safe, number}}% 安全，值得拿 {{count}} 格冒险',
      bold_other: '只有 {{safe, number}}% 安全，但只保住 {{count}} 格更不划算',
    },
    stop: {
      wins: '这样就赢了',
      claims_other:
        '可完成跑道 {{columns, list(style: narrow)}}，再掷有 {{risk, number}}% 会失去它',
      risk_other: '有 {{risk, number}}% 会失手，不值得拿 {{count}} 格冒险',
    },
    climb: {
      wins: '接着停止就赢了',
      close: '差距很小，次佳的选择几乎一样好',
      summit: '可登上跑道 {{column}} 的顶端',
      spare_other: '还能留下 {{count}} 位登山者',
      safer: '下一掷有 {{safe, number}}% 安全，而不是 {{otherSafe, number}}%',
      nearer: '跑道 {{column}} 最接近完成（{{space}}/{{top}}）',
      further: '以跑道长度来算，这样前进最多',
      later: '对接下来的掷骰比较有利',
    },
  },
};
