export default {
  tuning: {
    searching: '正在用 {{games}}搜尋，種子為 {{seed}}…',
    confirming: '正在驗證，每個版本各 {{games}}…',
    changed_other: '經過 {{games}}，調整了 {{count}} 項技能。',
    unchanged: '經過 {{games}}，沒有找到有幫助的調整。',
    unconfirmed: '搜尋提早停止。這是目前最好的結果，尚未用新的對局驗證。',
    rates: '新對局中的勝率，附 95% 信賴區間：',
    inside: '上場的 {{all}} 個角色中，有 {{inside}} 個的勝率在 {{low}} 到 {{high}} 之間。',
    outside: '在範圍之外：{{names, list}}。',
    unsure_other: '局數太少，還無法確定標有「?」的 {{count}} 個角色。',
    saved: '調整後的版本已存到 {{file}}。',
  },
};
