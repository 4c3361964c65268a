export default {
  tuning: {
    searching: '正在用 {{games}}搜索，种子为 {{seed}}…',
    confirming: '正在验证，每个版本各 {{games}}…',
    changed_other: '经过 {{games}}，调整了 {{count}} 项技能。',
    unchanged: '经过 {{games}}，没有找到有帮助的调整。',
    unconfirmed: '搜索提早停止。这是目前最好的结果，尚未用新的对局验证。',
    rates: '新对局中的胜率，附 95% 置信区间：',
    inside: '上场的 {{all}} 个角色中，有 {{inside}} 个的胜率在 {{low}} 到 {{high}} 之间。',
    outside: '在范围之外：{{names, list}}。',
    unsure_other: '局数太少，还无法确定标有“?”的 {{count}} 个角色。',
    saved: '调整后的版本已存到 {{file}}。',
  },
};
